import browser from 'webextension-polyfill';
import type { Channel } from '../../runtime/protocol/channel.ts';
import { BRIDGE_PATH, type Knock } from '../../runtime/protocol/knock.ts';
import { randomName } from '../../runtime/protocol/link.ts';
import type { Announcement } from './announcement.ts';
import { openBridge } from './open-bridge.ts';

const KNOCK_MILLISECONDS = 500;

/**
 * Offers a channel to each game in the inspected tab, now and later, with the origin of its frame.
 * The channel delivers `bye` when that frame has gone.
 */
export function findGames(offer: (channel: Channel, origin: string) => void): void {
  const panelName = randomName();
  new BroadcastChannel(panelName).onmessage = ({ data }: MessageEvent<Announcement>): void =>
    offer(openBridge(data.name), data.origin);

  const script = knockScript({
    boardsightKnock: `${browser.runtime.getURL(BRIDGE_PATH)}#${panelName}`,
  });
  // It fails while the tab is between two pages, and the next knock makes up for that.
  const knock = (): void => void browser.devtools.inspectedWindow.eval(script).catch(() => {});
  knock();
  setInterval(knock, KNOCK_MILLISECONDS);
}

/**
 * A game's own `var length` replaces `window.length`, so frames are counted by running off the end,
 * which throws in a window of another origin.
 */
function knockScript(knock: Knock): string {
  return `(function visit(frame) {
    try {
      frame.postMessage(${JSON.stringify(knock)}, '*');
      for (let index = 0; frame[index]; index += 1) visit(frame[index]);
    } catch {}
  })(window)`;
}
