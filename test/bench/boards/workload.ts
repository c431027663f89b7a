// Each agent has 16 keys. On each tick it makes 8 reads and 6 writes, one of each type. A write
// picks one of two values at random, so half of them are changes. Two keys are observed.

export const OPERATIONS = 14;

export const SCHEMA = {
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

export const OBSERVED = ['seen', 'target'] as const;
export const STANCES = ['standing', 'crouched'];

/** What the reads added up to, and how often observers were told. */
export const totals = new Float64Array(2);

export function told(): void {
  totals[1]++;
}

export function checksum(): number {
  return (totals[0] * 4 + totals[1] * 1000) | 0;
}

const seed = new Int32Array([0x2545_f491]);

/** Six random bits, one for each write. */
export function roll(): number {
  let bits = seed[0];
  bits ^= bits << 13;
  bits ^= bits >>> 17;
  bits ^= bits << 5;
  seed[0] = bits;
  return bits & 63;
}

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
