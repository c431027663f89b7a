// On each tick an agent makes 8 reads and 6 writes, one of each type, and half of the writes are
// changes. Two keys are observed. With 4 keys, it reads and writes each of them once.
import type { Contender } from '../measure.ts';
import type { Shape } from './shape.ts';

declare const SHAPE: Shape;

export const IS_WIDE = SHAPE.keys > 4;

export const NAMED = {
  alert: 'float',
  hunger: 'float',
  health: 'float',
  speed: 'float',
  arrows: 'int',
  gold: 'int',
  level: 'int',
  seen: 'bool',
  night: 'bool',
  armed: 'bool',
  lastSeen: 'vector3',
  home: 'vector3',
  target: 'entity',
  leader: 'entity',
  stance: 'symbol',
  mood: 'symbol',
} as const;

export type Name = keyof typeof NAMED;
export type Type = (typeof NAMED)[Name];

const NARROW = new Set(['alert', 'seen', 'lastSeen', 'target']);
const named = Object.entries(NAMED).filter(([name]) => IS_WIDE || NARROW.has(name));

/** The keys beyond the named ones, which are set once and then left alone. */
export const SPARE = Array.from(
  { length: SHAPE.keys - named.length },
  (_, index): [string, Type] => [`spare${index}`, named[index % named.length][1]],
);

/** Each kind's keys, in an order of its own, with the spare ones spread between the others. */
export const KINDS = Array.from({ length: SHAPE.mixed ? 4 : 1 }, (_, kind) =>
  [...named.slice(kind), ...named.slice(0, kind)].flatMap((key, place) => [
    key,
    ...SPARE.filter((_key, index) => index % named.length === place),
  ]),
);

export const OBSERVED = ['seen', 'target'] as const;
export const STANCES = ['standing', 'crouched'];

export class Place {
  x = 0.5;
  y = 0.5;
  z = 0.5;
}

/** What each key holds before the first tick. */
export const FIRST_VALUES = {
  float: 0.25,
  int: 1,
  bool: false,
  vector3: new Place(),
  entity: 100,
  symbol: STANCES[0],
};

export type Values = { -readonly [Key in Name]: (typeof FIRST_VALUES)[(typeof NAMED)[Key]] };

/** A board as a plain object. Spare keys go in an array, as they would make the object slow. */
export function recordOf<Board>(kind: number, wrap: (value: unknown) => unknown): Board {
  const entries = KINDS[kind]
    .filter(([name]) => name in NAMED)
    .map(([name, type]) => [name, wrap(FIRST_VALUES[type])]);
  if (SPARE.length > 0) entries.push(['spare', SPARE.map(([, type]) => wrap(FIRST_VALUES[type]))]);
  return Object.fromEntries(entries) as Board;
}

/** What the reads added up to, and how often observers were told. */
export const totals = new Float64Array(2);

export function told(): void {
  totals[1]++;
}

/** The generator's state, and the bits of a predictable tick. */
const dice = new Int32Array([0x2545_f491, 0]);

/** Six bits, each of which picks one of two values for a write. */
export function roll(): number {
  if (SHAPE.changes === 'predictable') return dice[1];
  let bits = dice[0];
  bits ^= bits << 13;
  bits ^= bits >>> 17;
  bits ^= bits << 5;
  dice[0] = bits;
  return bits & 63;
}

/** What a contender does with its own sort of board. */
export interface Boards<Board> {
  add(entity: number, kind: number): Board;
  remove?(entity: number): void;
  prepare?(this: void): void;
  /** Comes before each tick's turns. */
  begin?(): void;
  takeTurns?(boards: readonly Board[], kind: number): void;
}

/** In a mixed workload, this share of the agents is replaced on each tick. */
const TURNOVER = 0.01;

/** Entities are below `agents`: a new agent takes the id of the one that it replaces. */
export function contend<Board>(agents: number, boards: Boards<Board>): Contender {
  const groups = KINDS.map((): Board[] => []);
  const add = (entity: number): void => {
    const kind = entity % KINDS.length;
    groups[kind][Math.floor(entity / KINDS.length)] = boards.add(entity, kind);
  };
  for (let entity = 0; entity < agents; entity++) add(entity);
  let leaver = 0;
  return {
    prepare: boards.prepare,
    step() {
      // Three keys change on every predictable tick, and three never do.
      dice[1] ^= 0b111;
      for (let count = 0; SHAPE.mixed && count < agents * TURNOVER; count++) {
        leaver = (leaver + 7919) % agents;
        boards.remove?.(leaver);
        add(leaver);
      }
      boards.begin?.();
      for (let kind = 0; kind < groups.length; kind++) boards.takeTurns?.(groups[kind], kind);
    },
    checksum: () => (totals[0] * 4 + totals[1] * 1000) | 0,
  };
}
