import { briefRowsOf, rowsOf } from '../cards/rows.ts';
import type { Layer } from '../frame/stage.ts';

/** A card of keys and variables for the selected, the pinned and the nearest agents. */
export const keysLayer: Layer<'keys'> = {
  name: 'keys',
  title: 'Keys',
  draw({ featured, cards }) {
    for (const { agent, position, at, selected, pinned } of featured) {
      const doing = agent.doing ?? agent.kind;
      const note = position && !at ? `off screen · ${doing}` : doing;
      const { serial, name: title } = agent;
      const rows = selected || pinned ? rowsOf(agent) : briefRowsOf(agent);
      cards.push({ serial, title, note, rows, keyCount: agent.keys.length, at, selected, pinned });
    }
  },
};

/** A card in the corner for each shared board. */
export const sharedLayer: Layer<'shared'> = {
  name: 'shared',
  title: 'Shared',
  draw({ scene, featured, cards }) {
    const shared = scene.shared.map((board) => {
      const { serial, name: title } = board;
      return {
        serial,
        title,
        note: 'shared',
        rows: rowsOf(board),
        keyCount: board.keys.length,
        at: undefined,
      };
    });
    // When room runs out, chosen agents come before shared boards, and those before near agents.
    const chosen = featured.filter(({ selected, pinned }) => selected || pinned).length;
    cards.splice(chosen, 0, ...shared);
  },
};
