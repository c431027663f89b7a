import { parse, stringify } from 'devalue';
import * as v from 'valibot';
import type { Envelope } from './channel.ts';
import type { Message } from './messages.ts';

// What travels between `boardsight open` and its games and panels. A text frame is a notice from
// the server. A binary frame is one message for one peer, which the server passes on unread.

export const SOCKET_LIMITS = {
  /** Twice the largest event of a trace. */
  messageBytes: 8 * 2 ** 20,
  /** A faster socket is read more slowly. Nothing is lost. */
  messagesASecond: 20_000,
  /** What may wait for a socket that has stopped reading, before it is dropped. */
  backlogBytes: 32 * 2 ** 20,
  game: 32,
  panel: 8,
} as const;

/** A socket's side. Each game is a peer of each panel. */
export type Role = 'game' | 'panel';

export const noticeSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant('type', [
    v.object({ type: v.literal('joined'), peer: v.number(), origin: v.string() }),
    v.object({ type: v.literal('left'), peer: v.number() }),
    /** A page cannot see the WebSocket's own pings. */
    v.object({ type: v.literal('alive') }),
  ]),
);

export type Notice = v.InferOutput<typeof noticeSchema>;

// Two 32-bit words: the peer, then a batch's segment or else OTHER.
export const HEADER_BYTES = 8;
const OTHER = -1;

/** The receiver of a frame on its way to the server, and its sender from there on. */
export function peerOf(frame: Uint8Array): number {
  return headerOf(frame).getUint32(0, true);
}

export function setPeer(frame: Uint8Array, peer: number): void {
  headerOf(frame).setUint32(0, peer, true);
}

/** A batch goes as its bytes. All else goes as text that keeps NaN, -0 and `undefined`. */
export function encodeFrame(peer: number, envelope: unknown): Uint8Array<ArrayBuffer> {
  const message = (envelope as Partial<Envelope<Message>>).boardsight;
  const isBatch = message?.type === 'batch';
  const body = isBatch
    ? new Uint8Array(message.words.buffer, message.words.byteOffset, message.words.byteLength)
    : new TextEncoder().encode(stringify(envelope));
  const frame = new Uint8Array(HEADER_BYTES + body.length);
  setPeer(frame, peer);
  headerOf(frame).setInt32(4, isBatch ? message.segment : OTHER, true);
  frame.set(body, HEADER_BYTES);
  return frame;
}

/** The envelope in a frame, unchecked; or `undefined` if the frame holds none. */
export function decodeFrame(frame: Uint8Array): unknown {
  try {
    const segment = headerOf(frame).getInt32(4, true);
    const body = frame.subarray(HEADER_BYTES);
    if (segment === OTHER) return parse(new TextDecoder().decode(body));
    const words = new Int32Array(new Uint8Array(body).buffer);
    return { boardsight: { type: 'batch', segment, words } } satisfies Envelope<Message>;
  } catch {
    return undefined;
  }
}

function headerOf(frame: Uint8Array): DataView {
  return new DataView(frame.buffer, frame.byteOffset, frame.byteLength);
}
