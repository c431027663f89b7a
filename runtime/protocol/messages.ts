import * as v from 'valibot';
import type { Scene } from './scene.ts';

/** Goes up with any change to the messages or to the trace's format. */
export const PROTOCOL_VERSION = 1;

/** The most agents whose details one scene holds. */
export const MAX_SCENE_AGENTS = 1024;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const text = v.pipe(v.string(), v.maxLength(4096));
// Valibot's own number refuses NaN, which is a value like any other here.
const double = v.custom<number>((input) => typeof input === 'number');
const value = v.union([
  v.boolean(),
  double,
  text,
  v.null(),
  v.object({ x: double, y: double, z: double }),
]);
const edit = { id: count, board: count, key: text };

/** What a reader, such as the panel or the overlay, sends to a game. */
export const commandSchema = v.variant('type', [
  /** `reader` tells a new reader on the channel from a repeated greeting. */
  v.object({ type: v.literal('hello'), version: count, reader: text }),
  /** Lets the game send this many more bytes of the trace. A reader that grants none gets none. */
  v.object({ type: v.literal('credit'), bytes: count }),
  /** Asks for one scene, with the details of these agents. */
  v.object({
    type: v.literal('look'),
    serials: v.pipe(v.array(count), v.maxLength(MAX_SCENE_AGENTS)),
  }),
  v.object({ type: v.literal('select'), serial: v.nullable(count) }),
  v.object({ type: v.literal('pin'), serial: count, pinned: v.boolean() }),
  v.object({ type: v.literal('pause') }),
  v.object({ type: v.literal('resume') }),
  /** Holds the game, and lets one step through. */
  v.object({ type: v.literal('step') }),
  /** `board` is a serial. The game answers with a `result` of the same id. */
  v.object({ type: v.literal('set'), ...edit, value }),
  v.object({ type: v.literal('clear'), ...edit }),
  /** The reader has gone: its holds end. */
  v.object({ type: v.literal('bye') }),
]);

/** What a game sends to a reader. */
export const messageSchema = v.variant('type', [
  /** The game has begun to listen, and may have missed a `hello`. */
  v.object({ type: v.literal('ready') }),
  /** The answer to `hello`. `run` differs each time that a game starts. */
  v.object({ type: v.literal('welcome'), version: count, name: text, run: text }),
  /** Sent after `welcome`, and whenever any of it changes. */
  v.object({
    type: v.literal('status'),
    paused: v.boolean(),
    selected: v.nullable(count),
    pinned: v.array(count),
  }),
  /** Whole events of the segment with this number, following on from the batch before. */
  v.object({ type: v.literal('batch'), segment: count, words: v.instance(Int32Array) }),
  /** Only a reader that sent `look`, to a game of its own page's choosing, reads one. */
  v.object({
    type: v.literal('scene'),
    scene: v.custom<Scene>((input) => input instanceof Object),
  }),
  v.object({ type: v.literal('result'), id: count, error: v.optional(text) }),
  /** The game has gone, or has stopped being inspected. */
  v.object({ type: v.literal('bye') }),
]);

export type Command = v.InferOutput<typeof commandSchema>;
export type Message = v.InferOutput<typeof messageSchema>;
export type GameStatus = Omit<Extract<Message, { type: 'status' }>, 'type'>;
