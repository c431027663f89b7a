import type { Channel } from '../protocol/channel.ts';
import { Heartbeat } from '../protocol/heartbeat.ts';
import { BridgeSignal } from '../protocol/knock.ts';

/** The extension's bridge page in a hidden frame, and the game's connection through it. */
export class BridgeFrame {
  readonly #host = document.createElement('div');
  readonly #port: MessagePort;
  readonly #heartbeat = new Heartbeat(
    () => this.#port.postMessage(BridgeSignal.ping),
    () => this.close(),
  );
  readonly #onClose: () => void;
  #disconnect: (() => void) | undefined;

  constructor(url: URL, connect: (channel: Channel) => () => void, onClose: () => void) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    this.#onClose = onClose;

    port1.onmessage = ({ data }: MessageEvent<unknown>): void => {
      this.#heartbeat.heard();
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

  /** True until a panel has answered. */
  get pending(): boolean {
    return this.#disconnect === undefined;
  }

  close(): void {
    this.#heartbeat.stop();
    this.#disconnect?.();
    this.#port.onmessage = null;
    this.#port.close();
    this.#host.remove();
    this.#onClose();
  }
}
