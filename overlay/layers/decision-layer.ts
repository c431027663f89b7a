import { decisionsOf } from '../../runtime/protocol/decisions/decision.ts';
import { linesOf } from '../cards/decision-lines.ts';
import type { Layer } from '../frame/stage.ts';

const WIDTH = 300;

/** For the selected and pinned agents: a card with the active path, the scores or the plan. */
export const decisionLayer: Layer<'decision'> = {
  name: 'decision',
  title: 'Decision',
  draw({ scene, featured, cards }) {
    for (const { agent, at, selected, pinned } of featured) {
      const all = selected || pinned ? decisionsOf(agent.details, agent.running) : [];
      // With none running, the last word of those that gave up is the answer.
      const shown = all[0]?.isRunning ? all.filter(({ isRunning }) => isRunning) : all;
      if (shown.length === 0) continue;
      const rows = shown.flatMap((decision, place) => [
        ...(place === 0 ? [] : [decision.name]),
        ...linesOf(decision, scene.time),
      ]);
      // When room runs out, it comes right after the agent's keys.
      cards.splice(cards.findIndex(({ serial }) => serial === agent.serial) + 1, 0, {
        serial: -agent.serial,
        title: agent.name,
        note: shown[0].isRunning ? shown[0].name : `${shown[0].name} · not running`,
        rows,
        keyCount: rows.filter((row) => typeof row !== 'string').length,
        at,
        selected,
        width: WIDTH,
      });
    }
  },
};
