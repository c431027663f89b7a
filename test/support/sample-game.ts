import {
  AiSystem,
  defineLayout,
  perception,
  perceivedCount,
  SensorSet,
  SharedBlackboard,
  type Action,
} from '../../runtime/index.ts';
import { record } from '../../runtime/debug.ts';
import type { History } from '../../runtime/history/history.ts';

/** Twelve ticks of two guards, with most kinds of event. Sample files were made from it. */
export function recordSampleGame(): History {
  const layout = defineLayout({
    clock: 'int',
    company: 'int',
    alert: 'float',
    seen: 'bool',
    lastSeen: 'vector3',
    target: 'entity',
    stance: 'symbol',
  });
  const { clock, company, alert, seen, lastSeen, target, stance } = layout.keys;
  const squadLayout = defineLayout({ alarm: 'bool' });
  const squad = new SharedBlackboard(squadLayout, 'squad');
  const ai: AiSystem = new AiSystem({
    world: {
      positionOf: (entity, out) => !!Object.assign(out, { x: entity, y: 0, z: ai.tick / 2 }),
      facingOf: (_entity, out) => !!Object.assign(out, { x: 1, y: 0, z: 0 }),
      exists: (entity) => entity !== 2 || ai.tick < 10,
    },
  });
  const sensors = new SensorSet()
    .addGlobal(clock, () => ai.tick >> 2)
    .add(company, perceivedCount(perception({ sight: { group: [1, 2], noticeRadius: 5 } })))
    .add(alert, () => ai.tick / 10);
  const brain: Action = {
    name: 'watch',
    tick({ board }) {
      board.set(seen, ai.tick >= 4);
      if (ai.tick === 5) squad.post((values) => values.set(squadLayout.keys.alarm, true));
      return ai.tick % 5 === 0 ? 'succeeded' : 'running';
    },
  };

  const history = record(ai);
  const kind = { name: 'guard', layout, sensors, brain };
  const { board, variables } = ai.add(1, kind, { name: 'Ilse' });
  ai.add(2, kind, { name: 'Größe 🐺' });
  ai.share(squad);
  board.addObserver(seen, () => board.set(stance, 'crouched'), 'duck');
  const script: Record<number, () => unknown> = {
    2: () => board.set(lastSeen, { x: 1.5, y: -2, z: NaN }),
    3: () => board.set(target, 2),
    6: () => record(ai).stop(),
    7: () => variables.scope('patrol').set('waypoint', 3, 'int'),
    8: () => board.clear(target),
    9: () => ai.remove(2),
    11: () => ai.note('door opened'),
  };
  while (ai.tick < 12) {
    ai.step(0.25);
    script[ai.tick]?.();
  }
  history.stop();
  return history;
}
