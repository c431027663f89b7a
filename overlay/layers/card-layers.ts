import { briefRowsOf, rowsOf } from '../cards/rows.ts';
import type { Layer } from '../frame/stage.ts';
import { frozenKeysOf } from './highlights.ts';

/** A card of keys and variables for the selected, the pinned and the nearest agents. */
export const keysLayer: Layer<'keys'> = {
  name: 'keys',
  title: 'Keys',
  draw({ featured, cards, restraints }) {
    for (const { agent, position, at, selected, pinned } of featured) {
      const doing = agent.doing ?? agent.kind;
      const { serial, name: title } = agent;
      const held = restraints.held.includes(serial) ? 'held' : [];
      const note = [held, position && !at ? 'off screen' : [], doing].flat().join(' · ');
      const frozen = frozenKeysOf(agent, restraints);
      const rows = selected || pinned ? rowsOf(agent) : briefRowsOf(agent);
      cards.push({
        serial,
        title,
        note,
        rows,
        frozen,
        keyCount: agent.keys.length,
        at,
        selected,
        pinned,
      });
    }
  },
};

/** A card in the corner for each shared board. */
export const sharedLayer: Layer<'shared'> = {
  name: 'shared',
  title: 'Shared',
  draw({ scene, featured, cards, restraints }) {
    const shared = scene.shared.map((board) => {
      const { serial, name: title } = board;
      return {
        serial,
        title,
        note: 'shared',
        rows: rowsOf(board),
        frozen: frozenKeysOf(board, restraints),
        keyCount: board.keys.length,
        at: undefined,
      };
    });
    // When room runs out, chosen agents come before shared boards, and those before near agents.
    const chosen = featured.filter(({ selected, pinned }) => selected || pinned).length;
    cards.splice(chosen, 0, ...shared);
  },
};
