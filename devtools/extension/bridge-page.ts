import { BridgeSignal } from '../../runtime/protocol/knock.ts';
import { randomName } from '../../runtime/protocol/link.ts';
import type { Announcement } from './announcement.ts';
import { bePresent, whenGone } from './presence.ts';

window.addEventListener('message', takePort);

function takePort({ source, ports: [port], origin }: MessageEvent<unknown>): void {
  if (source !== window.parent || !port) return;
  window.removeEventListener('message', takePort);
  void relay(port, origin, location.hash.slice(1));
}

/**
 * Every frame of the tab knows the panel's name, and any page can open a bridge with any name. So
 * nothing is ever read from the channel of that name: the relay runs on a fresh one.
 */
async function relay(game: MessagePort, origin: string, panelName: string): Promise<void> {
  const name = randomName();
  await bePresent(name);

  const panel = new BroadcastChannel(name);
  let isOpen = false;
  panel.onmessage = ({ data }: MessageEvent<unknown>): void => {
    isOpen ||= data === BridgeSignal.open;
    game.postMessage(data);
  };
  game.onmessage = ({ data }: MessageEvent<unknown>): void => {
    if (!isOpen) return;
    if (data === BridgeSignal.ping) game.postMessage(BridgeSignal.open);
    else panel.postMessage(data);
  };

  const announcements = new BroadcastChannel(panelName);
  announcements.postMessage({ name, origin } satisfies Announcement);
  announcements.close();

  await whenGone(panelName);
  game.postMessage(BridgeSignal.closed);
  game.close();
  panel.close();
}
