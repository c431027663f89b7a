import type { Channel } from '../protocol/channel.ts';
import { BridgeSignal } from '../protocol/knock.ts';

const PING_MILLISECONDS = 1000;

/** Counted in pings and not in time, because a breakpoint stops the pings but not the clock. */
const MAX_UNANSWERED_PINGS = 8;

/**
 * The extension's bridge page in a hidden frame, and the game's connection through it.
 * The bridge reports a panel that has gone. The pings find a bridge that cannot report: one that
 * never loaded, was taken out of the page, or crashed in the same process as its panel.
 */
export class BridgeFrame {
  readonly #host = document.createElement('div');
  readonly #port: MessagePort;
  readonly #timer = setInterval(() => this.#ping(), PING_MILLISECONDS);
  readonly #onClose: () => void;
  #disconnect: (() => void) | undefined;
  #unanswered = 0;

  constructor(url: URL, connect: (channel: Channel) => () => void, onClose: () => void) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    this.#onClose = onClose;

    port1.onmessage = ({ data }: MessageEvent<unknown>): void => {
      this.#unanswered = 0;
      if (data === BridgeSignal.open) this.#disconnect ??= connect(port1);
      if (data === BridgeSignal.closed) this.close();
    };

    // `url.origin` is "null" for a scheme that the URL standard does not list.
    const origin = `${url.protocol}//${url.host}`;
    const frame = document.createElement('iframe');
    const handOver = (): void => frame.contentWindow?.postMessage(null, origin, [port2]);
    frame.addEventListener('load', handOver, { once: true });
    frame.src = url.href;

    // A frame in a shadow root is not in `window.frames`, where other frames could reach it.
    this.#host.attachShadow({ mode: 'closed' }).append(frame);
    this.#host.style.setProperty('display', 'none', 'important');
    document.documentElement.append(this.#host);
  }

  /** True until the bridge has said that a panel is listening. */
  get pending(): boolean {
    return this.#disconnect === undefined;
  }

  close(): void {
    clearInterval(this.#timer);
    this.#disconnect?.();
    this.#port.onmessage = null;
    this.#port.close();
    this.#host.remove();
    this.#onClose();
  }

  #ping(): void {
    this.#unanswered += 1;
    if (this.#unanswered > MAX_UNANSWERED_PINGS) this.close();
    else this.#port.postMessage(BridgeSignal.ping);
  }
}
