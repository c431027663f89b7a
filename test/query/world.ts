import { record } from '../../runtime/debug.ts';
import { AiSystem, defineLayout, SharedBlackboard } from '../../runtime/index.ts';
import { vocabularyOf } from '../../runtime/query/vocabulary.ts';

const guard = {
  name: 'guard',
  layout: defineLayout({
    alert: 'float',
    arrows: 'int',
    night: 'bool',
    target: 'entity',
    lastSeen: 'vector3',
    stance: 'symbol',
    'build.target': 'entity',
    'last noise': 'float',
    'lastSeen.z': 'int',
    distance: 'float',
    class: 'symbol',
    größe: 'int',
    ['__proto__']: 'int',
  }),
};
const wolf = {
  name: 'wolf',
  layout: defineLayout({ hunger: 'float', stance: 'int', kind: 'symbol' }),
};

/** The guards Ada and Bo with values, the guard Cy with none, and the wolf Grey, on tick 2. */
export function createWorld() {
  const ai = new AiSystem({
    world: {
      positionOf: (entity, out) => !!Object.assign(out, { x: entity * 10, y: 0, z: 0 }),
      exists: (entity) => entity !== 9,
    },
  });
  const history = record(ai);
  const ada = ai.add(1, guard, { name: 'Ada' });
  const bo = ai.add(2, guard, { name: 'Bo' });
  ai.add(3, guard, { name: 'Cy' });
  const grey = ai.add(0, wolf, { name: 'Grey' });
  const set = (agent: typeof ada, values: [string, unknown][]) => {
    for (const [name, value] of values) {
      const key = agent.board.layout.list.find((one) => one.name === name)!;
      agent.board.set(key, value as never);
    }
  };

  set(ada, [
    ...Object.entries({ alert: 0.9, arrows: 3, night: true, target: 0, stance: 'crouched' }),
    ...Object.entries({ lastSeen: { x: 13, y: 4, z: 0 }, 'lastSeen.z': 7, 'build.target': 9 }),
    ...Object.entries({ 'last noise': 2, distance: 1, class: "it's", größe: 2 }),
    ['__proto__', 5],
  ]);
  set(
    bo,
    Object.entries({ alert: 0.6, arrows: 0, night: false, stance: 'upright', distance: NaN }),
  );
  set(bo, Object.entries({ lastSeen: { x: -0.1, y: 0, z: 0 } }));
  set(grey, Object.entries({ hunger: 1, stance: 2, kind: 'alpha' }));
  ada.setDoing('chase');
  ada.variables.set('health', 40);
  ada.variables.set('alert', 0);
  bo.variables.scope('guard tree').scope('patrol').set('waypoint', 2, 'int');

  for (const name of ['squad', 'night watch']) {
    const shared = new SharedBlackboard(defineLayout({ alarm: 'bool', rally: 'vector3' }), name);
    ai.share(shared);
    shared.write((board) => {
      board.set(board.layout.keys.alarm, name === 'squad');
      board.set(board.layout.keys.rally, { x: 30, y: 1 });
    });
  }
  ai.step(0.1);
  set(bo, [['target', null]]);
  ai.step(0.1);
  set(ada, [['arrows', 4]]);

  const view = history.latest()!;
  return { history, view, vocabulary: vocabularyOf(view, ['patrol']) };
}
