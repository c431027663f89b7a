import type { Channel } from '../protocol/channel.ts';
import { BRIDGE_PATH, type Knock } from '../protocol/knock.ts';
import { BridgeFrame } from './bridge-frame.ts';

const EXTENSION_SCHEMES = ['chrome-extension:', 'moz-extension:'];

/** A page that embeds the game can forge knocks, and each one costs a frame until it fails. */
const MAX_PENDING_BRIDGES = 4;

/**
 * Answers the knocks of the browser extension, calling `connect` once for each of its panels.
 * Returns the call that stops listening and disconnects them all.
 */
export function listenForExtension(connect: (channel: Channel) => () => void): () => void {
  if (typeof window === 'undefined') return () => {};

  const bridges = new Map<string, BridgeFrame>();

  const answer = (event: MessageEvent<unknown>): void => {
    // The panel knocks from the top window, so no other frame has a reason to.
    if (event.source !== window.top) return;
    const url = bridgeUrlIn(event.data);
    if (!url || bridges.has(url.href)) return;

    const pending = [...bridges.values()].filter((bridge) => bridge.pending);
    if (pending.length >= MAX_PENDING_BRIDGES) return;
    bridges.set(url.href, new BridgeFrame(url, connect, () => bridges.delete(url.href)));
  };

  window.addEventListener('message', answer);
  return () => {
    window.removeEventListener('message', answer);
    for (const bridge of bridges.values()) bridge.close();
  };
}

/** The URL in a knock, if it is that of an extension's bridge page. */
function bridgeUrlIn(message: unknown): URL | undefined {
  const href = (message as Partial<Knock> | null | undefined)?.boardsightKnock;
  if (typeof href !== 'string' || !URL.canParse(href)) return undefined;

  const url = new URL(href);
  const isBridge = url.href === `${url.protocol}//${url.host}${BRIDGE_PATH}${url.hash}`;
  return isBridge && EXTENSION_SCHEMES.includes(url.protocol) ? url : undefined;
}
