import WebSocket from 'isomorphic-ws';
import * as v from 'valibot';
import { directChannel, type Channel } from './channel.ts';
import { Heartbeat } from './heartbeat.ts';
import {
  decodeFrame,
  encodeFrame,
  HEADER_BYTES,
  noticeSchema,
  peerOf,
  SOCKET_LIMITS,
  type Notice,
} from './socket-frames.ts';

/** Takes up the channel to a peer that has come. Returns what to call when that peer has gone. */
export type Meet = (channel: Channel, origin: string) => () => void;

export interface LineEvents {
  readonly meet: Meet;
  onOpen(): void;
  /** Not called after `close`. */
  onDrop(): void;
}

/** One WebSocket to `boardsight open`, for as long as it lasts, with a channel for each peer. */
export class SocketLine {
  readonly #socket: WebSocket;
  readonly #meet: Meet;
  readonly #heartbeat: Heartbeat;
  readonly #peers = new Map<number, { readonly end: Channel; readonly part: () => void }>();

  constructor(url: string, events: LineEvents) {
    const socket = new WebSocket(url);
    const drop = (): void => {
      this.close();
      events.onDrop();
    };
    this.#socket = socket;
    this.#meet = events.meet;
    // A phone that leaves the network closes nothing, and its game must not stay paused.
    this.#heartbeat = new Heartbeat(() => {}, drop);
    socket.binaryType = 'arraybuffer';
    socket.onopen = (): void => events.onOpen();
    socket.onmessage = ({ data }): void => this.#receive(data);
    socket.onclose = drop;
    // A close follows each error, and Node throws an error that has no listener.
    socket.onerror = (): void => {};
    // In Node, the debugger must not be what keeps a finished game's process alive.
    if ('on' in socket) socket.on('upgrade', (response) => response.socket.unref());
  }

  close(): void {
    const socket = this.#socket;
    this.#heartbeat.stop();
    for (const peer of this.#peers.keys()) this.#part(peer);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  #receive(data: WebSocket.Data): void {
    this.#heartbeat.heard();
    if (typeof data === 'string') {
      const notice = v.safeParse(noticeSchema, data);
      if (notice.success) this.#note(notice.output);
    } else {
      const frame = new Uint8Array(data as ArrayBuffer);
      if (frame.length < HEADER_BYTES) return;
      this.#peers.get(peerOf(frame))?.end.postMessage(decodeFrame(frame));
    }
  }

  #note(notice: Notice): void {
    if (notice.type === 'alive') return;
    this.#part(notice.peer);
    if (notice.type === 'left') return;
    const [end, theirs] = directChannel();
    end.addEventListener('message', ({ data }) => this.#send(notice.peer, data));
    this.#peers.set(notice.peer, { end, part: this.#meet(theirs, notice.origin) });
  }

  #part(peer: number): void {
    const known = this.#peers.get(peer);
    this.#peers.delete(peer);
    // As if the peer had said so itself, which ends a panel's holds and tells a panel of the loss.
    known?.end.postMessage({ boardsight: { type: 'bye', dropped: true } });
    known?.part();
  }

  #send(peer: number, envelope: unknown): void {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    const frame = encodeFrame(peer, envelope);
    if (frame.length <= SOCKET_LIMITS.messageBytes) return this.#socket.send(frame);
    console.error(
      `Boardsight: a message of ${frame.length} bytes was not sent. The limit for a socket is ` +
        `${SOCKET_LIMITS.messageBytes}.`,
    );
  }
}
