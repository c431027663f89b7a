// The trace is 32-bit words. An event starts with a header: its op in the low bits, and an operand
// above them. docs/recording-format.md describes the whole format.

/** Goes up with any change to the events. */
export const FORMAT_VERSION = 1;

export const OP_BITS = 6;
export const OP_MASK = (1 << OP_BITS) - 1;

/**
 * Each op, with its operand and then the words that follow. A cell numbers a board or one of its
 * keys within a segment. A distance counts words back to an earlier event.
 */
export const Op = {
  /** Key's cell. Ops 1 to 3 are writes that changed the key; that many words of value follow. */
  unchanged: 0,
  widestWrite: 3,
  /** Key's cell. */
  cleared: 4,
  clearedUnset: 5,
  unsetRead: 6,
  /** Key's cell; writer, the observer's number. */
  observerAdded: 7,
  observerRemoved: 8,

  // Each of these names the writer of all that follows, up to the next of them, a turn or a step.
  /** Writer. */
  writer: 9,
  sensorRan: 10,
  sensorApplied: 11,
  /** Writer; the cell of the agent that runs this action. */
  actor: 12,
  /** Writer; the distance to the event that set it off. */
  follower: 13,
  told: 14,

  /** Board's cell, which is 0 for the pass that asks the global sensors. */
  turn: 15,
  pass: 16,
  removed: 17,
  posted: 18,
  /** Board's cell; writer, the tick on which it started. */
  actionStarted: 19,

  /** The entity's number in the segment; x, y and z as 32-bit floats, with NaN for none. */
  moved: 20,
  faced: 21,
  /** The entity's number in the segment. */
  gone: 22,
  back: 23,

  /** Format version; number, position (a double), tick, time (a double), `SegmentFlag`s. */
  segment: 24,
  keyframeEnd: 25,
  /** None; tick, time (a double). */
  step: 26,
  /** None; population, thought, over budget, longest wait. */
  schedule: 27,
  /** The trace up to here is whole, and can be shown. */
  settled: 28,
  /** Writer; timed runs, their microseconds as a 32-bit float. */
  cost: 29,
  /** Key's cell. A write that did not happen, because the debugger had frozen the key. */
  blocked: 30,
  /** A description of the stack of the write or the unset read that comes next. */
  stack: 31,

  // From here on, the operand is the event's length in words.
  /** Number, JSON. */
  description: 32,
  /** Symbol, text. */
  symbol: 33,
  /** 0, JSON. */
  declared: 34,
  /** See `BoardField`. */
  board: 35,
  /** Entity, its name or none. An entity's first one gives it the next number. */
  entity: 36,
  /** Board's cell, text. The cell may be 0 for a note or an error, the text none for `doing`. */
  renamed: 37,
  doing: 38,
  note: 39,
  error: 40,
  refused: 41,
  /** Board's cell, writer, outcome, reason. */
  actionEnded: 42,
  /** Board's cell, schema, subject, and a double for each field unless it ended. */
  detail: 43,
  detailEnded: 44,
  /** 0, JSON. */
  rules: 45,
  /** Writer, the stack at the place in the source that stands for it. */
  site: 46,
  /** The position in the run (a double) that a thinned segment reaches so far. */
  thinnedTo: 47,
  /** What recording has lately cost a step, in milliseconds, as a 32-bit float. */
  overhead: 48,
  /** Entity, and 1 if it is tracked from here on or else 0. */
  tracked: 49,
  /** Nothing. The next detail only brings numbers up to date, so thinning may drop it. */
  minor: 50,
} as const;

export const FIRST_SIZED_OP = Op.description;

/**
 * Where the parts of a board event are. Each key then has the parts of `KeyField`. After the keys
 * come the number of observers, each one's slot, writer and number, the name, and the scope as JSON.
 * The board takes the next free cell, and its keys the ones after it.
 */
export const BoardField = { reason: 1, shape: 2, serial: 3, entity: 4, owner: 5, keys: 6 } as const;
export const BoardReason = { keyframe: 0, added: 1, reloaded: 2 } as const;
/** `status` is twice the version, plus 1 if set. `writer` is 0 if no change was recorded. */
export const KeyField = { status: 0, tick: 1, writer: 2, value: 3 } as const;
export const OBSERVER_WORDS = 3;

export const SegmentFlag = { zIsUp: 1, thinned: 2 } as const;

export const OUTCOMES = ['succeeded', 'failed', 'aborted'] as const;

/** The number of the writer that stands for game code with no name. Every segment has it. */
export const GAME_WRITER = 1;
/** Descriptions are numbered below this. */
export const MAX_DESCRIPTIONS = 1 << 17;
/** The most UTF-16 code units in all of a run's descriptions, and again in all of its sites. */
export const MAX_DESCRIPTION_TEXT = 1 << 26;
/** Cells are numbered below this. */
export const MAX_CELLS = 1 << 23;

const LENGTHS = new Uint8Array(FIRST_SIZED_OP).fill(1);
LENGTHS.set([2, 3, 4], 1);
LENGTHS[Op.actor] = LENGTHS[Op.follower] = LENGTHS[Op.told] = 2;
LENGTHS[Op.observerAdded] = LENGTHS[Op.observerRemoved] = 3;
LENGTHS[Op.actionStarted] = LENGTHS[Op.cost] = 3;
LENGTHS[Op.moved] = LENGTHS[Op.faced] = LENGTHS[Op.step] = 4;
LENGTHS[Op.schedule] = 5;
LENGTHS[Op.segment] = 8;

/** The most words that an event of a fixed length takes. */
export const LONGEST_FIXED = 8;

export function header(op: number, operand: number): number {
  return (operand << OP_BITS) | op;
}

export function opOf(word: number): number {
  return word & OP_MASK;
}

export function operandOf(word: number): number {
  return word >>> OP_BITS;
}

/** How many words the event with this header takes; 0 for an unknown op. */
export function lengthOf(word: number): number {
  const op = word & OP_MASK;
  return op < FIRST_SIZED_OP ? LENGTHS[op] : word >>> OP_BITS;
}
