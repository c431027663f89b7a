import * as v from 'valibot';
import { MAX_NAME_LENGTH } from '../values/checks.ts';
import { count } from './descriptions.ts';
import type { Scene } from './scene.ts';

/** Goes up with any change to the messages or to the trace's format. */
export const PROTOCOL_VERSION = 1;

/** The most agents whose details one scene holds. */
export const MAX_SCENE_AGENTS = 1024;

/** The most held agents, frozen keys or captured keys that one message lists. */
const MAX_MARKS = 2 ** 20;

/** The length is checked first, because a sparse array of any length costs its sender nothing. */
function listOf<Item>(item: v.GenericSchema<Item>, most: number): v.GenericSchema<Item[]> {
  const isShort = (input: unknown): boolean => Array.isArray(input) && input.length <= most;
  return v.pipe(v.custom<Item[]>(isShort), v.array(item));
}

const text = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));
// Valibot's own number refuses NaN, which is a value like any other here.
const double = v.custom<number>((input) => typeof input === 'number');
const value = v.union([
  v.boolean(),
  double,
  text,
  v.null(),
  v.object({ x: double, y: double, z: double }),
]);
const serials = listOf(count, MAX_SCENE_AGENTS);
const keyMark = v.object({ board: count, key: text });
const edit = { id: count, ...keyMark.entries };
const scene = v.custom<Scene>((input) => input instanceof Object);

/** The most breakpoints that one reader may set. */
export const MAX_BREAKPOINTS = 64;

const breakpoint = v.object({
  id: count,
  condition: text,
  /** One agent's entity, which outlives a reload as a serial would not; or null for any agent. */
  entity: v.nullable(v.pipe(v.number(), v.integer())),
  /** Hold the game after the step, hold that agent alone, or stop in the JavaScript debugger. */
  effect: v.picklist(['game', 'agent', 'debugger']),
});
const hit = v.object({ id: count, serial: count, name: text, tick: count });

/** What a reader, such as the panel or the overlay, sends to a game. */
export const commandSchema = v.variant('type', [
  /** `reader` tells a new reader on the channel from a repeated greeting. */
  v.object({ type: v.literal('hello'), version: count, reader: text }),
  /** Lets the game send this many more bytes of the trace. A reader that grants none gets none. */
  v.object({ type: v.literal('credit'), bytes: count }),
  /** Before the first credit: the reader has the trace up to this many words into this segment. */
  v.object({ type: v.literal('seek'), segment: count, words: count, thinned: v.boolean() }),
  /** Asks for one scene, with the details of these agents. */
  v.object({
    type: v.literal('look'),
    serials,
    /** Has the game look for findings itself, which costs it time, and put them in the scene. */
    findings: v.optional(v.boolean()),
  }),
  /** Has each `look` answered with this scene of the past, until it is null or its reader goes. */
  v.object({ type: v.literal('show'), scene: v.nullable(scene) }),
  /** Has live scenes list the agents that match, until it is null or its reader goes. */
  v.object({ type: v.literal('highlight'), condition: v.nullable(text) }),
  v.object({ type: v.literal('select'), serial: v.nullable(count) }),
  v.object({ type: v.literal('pin'), serial: count, pinned: v.boolean() }),
  v.object({ type: v.literal('pause') }),
  v.object({ type: v.literal('resume') }),
  /** Holds the game, and lets one step through. */
  v.object({ type: v.literal('step') }),
  /** `board` is a serial. The game answers with a `result` of the same id. */
  v.object({ type: v.literal('set'), ...edit, value }),
  v.object({ type: v.literal('clear'), ...edit }),
  /** Keeps a key at its value, or lets it go. An edit changes the value that it is frozen at. */
  v.object({ type: v.literal('freeze'), ...keyMark.entries, on: v.boolean() }),
  /** Records the stack of each write to a key, or stops that. */
  v.object({ type: v.literal('capture'), ...keyMark.entries, on: v.boolean() }),
  /** Replaces this reader's breakpoints. The game answers with a `result` of the same id. */
  v.object({
    type: v.literal('breakpoints'),
    id: count,
    list: listOf(breakpoint, MAX_BREAKPOINTS),
  }),
  /** Holds one agent, or lets it go. */
  v.object({ type: v.literal('hold'), serial: count, on: v.boolean() }),
  /** Adds the note, and answers with `saved`, or with a `result` that holds the error. */
  v.object({ type: v.literal('save'), id: count, note: v.optional(text) }),
  /** The reader has gone: its holds, freezes and breakpoints end. */
  v.object({ type: v.literal('bye') }),
]);

/** What a game sends to a reader. */
export const messageSchema = v.variant('type', [
  /** The game has begun to listen, and may have missed a `hello`. */
  v.object({ type: v.literal('ready') }),
  /** The answer to `hello`. `run` differs each time that a game starts. */
  v.object({
    type: v.literal('welcome'),
    version: count,
    name: text,
    run: text,
    readOnly: v.optional(v.boolean()),
  }),
  /** Sent after `welcome`, and whenever any of it changes. */
  v.object({
    type: v.literal('status'),
    paused: v.boolean(),
    selected: v.nullable(count),
    pinned: serials,
  }),
  /** Whole events of the segment with this number, following on from the batch before. */
  v.object({ type: v.literal('batch'), segment: count, words: v.instance(Int32Array) }),
  /** Only a reader that sent `look`, to a game of its own page's choosing, reads one. */
  v.object({ type: v.literal('scene'), scene }),
  /** To the reader that shows the past: the agents whose details an overlay now asks for. */
  v.object({ type: v.literal('wanted'), serials }),
  /** What the debugger is doing to the game. Sent along with each `status`. */
  v.object({
    type: v.literal('marks'),
    held: listOf(count, MAX_MARKS),
    frozen: listOf(keyMark, MAX_MARKS),
    capturing: listOf(keyMark, MAX_MARKS),
  }),
  v.object({ type: v.literal('hit'), ...hit.entries }),
  v.object({ type: v.literal('saved'), id: count, bytes: v.instance(Uint8Array) }),
  v.object({ type: v.literal('result'), id: count, error: v.optional(text) }),
  /** The game has gone, or has stopped being inspected. If `dropped`, only its socket may have. */
  v.object({ type: v.literal('bye'), dropped: v.optional(v.boolean()) }),
]);

export type Command = v.InferOutput<typeof commandSchema>;
export type Message = v.InferOutput<typeof messageSchema>;
export type Breakpoint = v.InferOutput<typeof breakpoint>;
export type Hit = v.InferOutput<typeof hit>;
/** One key of the board with this serial. */
export type KeyMark = v.InferOutput<typeof keyMark>;
export type GameMarks = Omit<Extract<Message, { type: 'marks' }>, 'type'>;
export type GameStatus = Omit<Extract<Message, { type: 'status' }>, 'type'>;
