import {
  AiSystem,
  Declarations,
  defineLayout,
  perceivedCount,
  perception,
  roundRobin,
  SensorSet,
  SharedBlackboard,
  type Action,
  type Vector3,
} from 'boardsight';

const PLAYER = 0;

export const layout = defineLayout({
  awake: 'bool',
  arrows: 'int',
  alert: { type: 'float', range: [0, 1] },
  post: 'vector3',
  target: 'entity',
  stance: 'symbol',
  clock: 'float',
  wind: 'float',
  inSight: 'int',
});

const watchLayout = defineLayout({ alarm: 'bool', rally: 'vector3' });

export interface Camp {
  readonly ai: AiSystem;
  readonly watch: SharedBlackboard;
  readonly declarations: Declarations;
  readonly player: number;
  /** Move it to change what the guards see. They stand at the origin and face along x. */
  readonly playerAt: Vector3;
}

const patrol: Action = {
  name: 'patrol',
  tick(agent) {
    const { variables, ai } = agent;
    variables
      .scope('guard tree')
      .scope('patrol')
      .set('waypoint', Math.floor(ai.time) % 4, 'int');
    if (ai.tick % 20 !== 5) return 'running';
    variables.set('health', 'full');
    return agent.fail('no path to the gate');
  },
};

/** A small game with one of everything that the panel shows: three guards and any extra idlers. */
export function createCamp(extras = 0): Camp {
  const playerAt = { x: 30, y: 0, z: 0 };
  const ai = new AiSystem({
    governor: roundRobin({ budget: 100 }),
    world: {
      nameOf: (entity) => (entity === PLAYER ? 'Player' : undefined),
      positionOf: (entity, out) =>
        !!Object.assign(out, entity === PLAYER ? playerAt : { x: 0, y: 0, z: 0 }),
      facingOf: (_entity, out) => !!Object.assign(out, { x: 1, y: 0, z: 0 }),
    },
  });
  const { keys } = layout;
  const senses = perception({ sight: { group: [PLAYER], noticeRadius: 10, coneDegrees: 90 } });
  const sensors = new SensorSet()
    .addGlobal(keys.clock, () => ai.time)
    .add(keys.wind, () => 3)
    .add(keys.inSight, perceivedCount(senses), { name: 'eyes' });

  const watch = new SharedBlackboard(watchLayout, 'watch');
  ai.share(watch);
  ['Osk', 'Ilse', '<img src=x onerror=alert(1)>'].forEach((name, index) => {
    const { board, variables } = ai.add(
      index + 1,
      { name: 'guard', layout, sensors, brain: patrol },
      { name },
    );
    board.set(keys.awake, true);
    board.set(keys.arrows, 6);
    board.set(keys.alert, 0.75);
    board.set(keys.post, { x: 41.2, y: 0, z: -17.5 });
    board.set(keys.stance, 'standing');
    board.addObserver(keys.target, () => {}, 'has target');
    watch.values.addObserver(watchLayout.keys.alarm, () => {}, 'wake up');
    variables.set('health', 100);
  });
  const idler = { name: 'idler', layout };
  for (let index = 0; index < extras; index++) ai.add(100 + index, idler);

  const declarations = new Declarations();
  declarations.declareKey('target', 'entity', 'mods/combat.ts');
  declarations.declareKey('target', 'vector3', 'mods/fishing.ts');
  declarations.declareAction('patrol', () => ({ ...patrol }), {
    stateSize: 8,
    origin: 'mods/combat.ts',
  });
  return { ai, watch, declarations, player: PLAYER, playerAt };
}
