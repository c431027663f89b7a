import { BridgeSignal } from '../../runtime/protocol/knock.ts';
import { randomName } from '../../runtime/protocol/link.ts';
import type { Announcement } from './announcement.ts';

window.addEventListener('message', takePort);

function takePort({ source, ports: [port], origin }: MessageEvent<unknown>): void {
  if (source !== window.parent || !port) return;
  window.removeEventListener('message', takePort);
  relay(port, origin, location.hash.slice(1));
}

/**
 * Every frame of the tab knows the panel's name, and any page can open a bridge with any name. So
 * nothing is ever read from the channel of that name: the relay runs on a fresh one.
 */
function relay(game: MessagePort, origin: string, panelName: string): void {
  const name = randomName();
  const panel = new BroadcastChannel(name);
  game.onmessage = ({ data }: MessageEvent<unknown>): void => panel.postMessage(data);
  panel.onmessage = ({ data }: MessageEvent<unknown>): void => {
    // Answered here, because a game that is stopped at a breakpoint has not gone.
    if (data === BridgeSignal.ping) panel.postMessage(BridgeSignal.open);
    else game.postMessage(data);
  };
  window.addEventListener('pagehide', () => panel.postMessage(BridgeSignal.closed));

  const announcements = new BroadcastChannel(panelName);
  announcements.postMessage({ name, origin } satisfies Announcement);
  announcements.close();
}
