import type { Channel } from '../protocol/channel.ts';
import { inBackground } from '../protocol/heartbeat.ts';

/** What a page posts to its worker, in an envelope. All else travels on the port. */
export interface RelayOffer {
  readonly type: 'relay';
  readonly port: MessagePort;
}

/** What travels on that port. Each reader on the page has a lane. */
export type RelayFrame =
  | { readonly type: 'lane'; readonly lane: number; readonly data: unknown }
  /** The worker's first word. `name` is also that of a Web Lock that it holds, if `isLocked`. */
  | { readonly type: 'accepted'; readonly name: string; readonly isLocked: boolean }
  | { readonly type: 'closed' };

/** One end of the private line between a page and a game in its worker. */
export class RelayLine {
  readonly #port: MessagePort;

  constructor(port: MessagePort, receive: (frame: RelayFrame) => void) {
    this.#port = port;
    port.onmessage = ({ data }: MessageEvent<RelayFrame>): void => receive(data);
    inBackground(port);
  }

  send(frame: RelayFrame): void {
    this.#port.postMessage(frame);
  }

  close(): void {
    this.send({ type: 'closed' });
    this.#port.onmessage = null;
    this.#port.close();
  }
}

/** A channel that can also carry a port: a `Worker`, or a `MessagePort` that leads to one. */
export interface WorkerChannel extends Omit<Channel, 'postMessage'> {
  postMessage(message: unknown, transfer: MessagePort[]): void;
}

export function typeOf(content: unknown): unknown {
  return (content as { type?: unknown } | null | undefined)?.type;
}
