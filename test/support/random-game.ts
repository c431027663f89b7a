import fc from 'fast-check';
import {
  AiSystem,
  defineLayout,
  roundRobin,
  SensorSet,
  SharedBlackboard,
  type Agent,
  type Blackboard,
  type Input,
  type Kind,
  type Observer,
  type ValueType,
} from '../../runtime/index.ts';

// A game that does everything the recorder must follow, driven by a list of moves.

const VALUES: Record<ValueType, Input[]> = {
  bool: [true, false],
  int: [0, 1, -1, 2 ** 31 - 1, -(2 ** 31)],
  float: [0, -0, 0.1, NaN, Infinity, -Infinity, 5e-324],
  vector3: [
    { x: 0, y: 0, z: 0 },
    { x: NaN, y: Infinity, z: -Infinity },
    { x: 0.1, y: 2 },
  ],
  entity: [0, null, 1, -7, 2 ** 31 - 1],
  symbol: ['', 'idle', 'größe 🐺', '__proto__'],
};
const TYPES = Object.keys(VALUES) as ValueType[];
const SCHEMA = { b: 'bool', i: 'int', f: 'float', v: 'vector3', e: 'entity', s: 'symbol' } as const;

const pick = <Item>(items: readonly Item[], number: number) => items[number % items.length];

const MOVES = [
  'step',
  'step',
  'step',
  'write',
  'write',
  'write',
  'add',
  'add',
  'remove',
  'clear',
].concat(['observe', 'observe', 'unobserve', 'variable', 'shared', 'reload', 'doing', 'move']);

export type Move = [string, number, number, number];
export const moves = fc.array(
  fc.tuple(fc.constantFrom(...MOVES), fc.nat(999), fc.nat(999), fc.nat(999)),
  { minLength: 20, maxLength: 120, size: 'max' },
);

function write(board: Blackboard, slot: number, value: number) {
  const key = pick(board.layout.list, slot);
  board.set(key, pick(VALUES[key.type], value));
}

export function createRandomGame() {
  const places = new Map<number, number>();
  const squad = new SharedBlackboard(defineLayout(SCHEMA), 'squad');
  const observers: [Blackboard, Observer][] = [];
  const draw = (agent: Agent) => Math.floor(agent.random() * 1000);

  function makeKind(version: number): Kind {
    const entries = Object.entries(SCHEMA).filter((_entry, index) => index !== version % 9);
    const layout = defineLayout({
      sensed: 'float',
      clock: 'int',
      ...Object.fromEntries(version % 2 ? entries.reverse() : entries),
    });
    const sensors = new SensorSet()
      .addGlobal(layout.key('clock'), (ai) => ai.tick >> 1)
      .add(layout.key('sensed'), (agent) => pick([undefined, NaN, 1, 1], draw(agent)));
    const tick = (agent: Agent) => {
      const roll = draw(agent);
      write(agent.board, draw(agent), draw(agent));
      if (roll % 5 === 0) squad.post((board) => write(board, roll >> 1, roll >> 3));
      if (roll % 41 === 0) agent.ai.remove(agent.entity);
      return pick(['running', 'running', 'succeeded', 'failed'] as const, roll);
    };
    return { name: 'walker', layout, sensors, brain: { name: `act ${version % 3}`, tick } };
  }

  const ai = new AiSystem({
    governor: roundRobin({ budget: 3 }),
    world: {
      positionOf: (entity, out) =>
        places.has(entity) && !!Object.assign(out, { x: places.get(entity), y: 1, z: 2 }),
    },
  });
  const kind = makeKind(8);
  ai.share(squad);

  function play([move, first, second, third]: Move) {
    const agent = pick([...ai.agents], first) as Agent | undefined;
    const entity = (first % 7) - 2;
    if (move === 'step') ai.step(0.25);
    if (move === 'add' && !ai.agentOf(entity)) ai.add(entity, kind, { name: `n${second}` });
    if (move === 'shared') squad.write((board) => write(board, second, third));
    if (move === 'reload') ai.reload(makeKind(second));
    if (move === 'move') places.set(entity, second);
    if (move === 'unobserve' && observers.length > 0) {
      const [board, handle] = pick(observers, second);
      board.removeObserver(handle);
    }
    if (agent === undefined) return;
    const { board } = agent;
    const key = pick(board.layout.list, second);
    if (move === 'write') write(board, second, third);
    if (move === 'clear') board.clear(key);
    if (move === 'remove') ai.remove(agent.entity);
    if (move === 'doing') agent.setDoing(pick([undefined, 'flee', ''], second));
    if (move === 'observe') {
      const count = () => agent.variables.set('told', third, 'int');
      observers.push([board, board.addObserver(key, count, `watch ${third % 3}`)]);
    }
    if (move === 'variable') {
      const type = pick(TYPES, second);
      const scope = third % 2 ? agent.variables.scope('tree').scope('task') : agent.variables;
      scope.set(type, pick(VALUES[type], third), type);
    }
  }

  /** The live boards as plain data, read through the engine alone. */
  function snapshot() {
    const keysOf = (board: Blackboard) =>
      board.layout.list.map((key) => {
        const labels: string[] = [];
        for (let one = board.firstObserver; one; one = one.next) {
          if (one.key === key) labels.push(one.label);
        }
        return [board.nameOf(key), board.get(key), board.versionOf(key), labels];
      });
    return {
      time: ai.time,
      shared: keysOf(squad.board),
      agents: [...ai.agents].map((agent) => ({
        entity: agent.entity,
        name: agent.name,
        doing: agent.doing,
        keys: keysOf(agent.board),
        variables: Object.fromEntries(
          [...(agent.ownVariables?.all() ?? [])].map(({ scope, name, board }) => [
            [...scope, name].join('/'),
            keysOf(board),
          ]),
        ),
      })),
    };
  }

  return { ai, play, snapshot, places };
}
