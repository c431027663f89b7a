import browser from 'webextension-polyfill';
import type { Channel, Envelope } from '../../runtime/protocol/channel.ts';
import { BRIDGE_PATH, BridgeSignal, type Knock } from '../../runtime/protocol/knock.ts';
import { randomName } from '../../runtime/protocol/link.ts';
import type { Message } from '../../runtime/protocol/messages.ts';
import type { Announcement } from './announcement.ts';
import { bePresent, whenGone } from './presence.ts';

const KNOCK_MILLISECONDS = 500;

const BYE: Envelope<Message> = { boardsight: { type: 'bye' } };

/**
 * Offers a channel to each game in the inspected tab, now and later, with the origin of its frame.
 * The channel delivers `bye` when that frame has gone.
 */
export async function findGames(offer: (channel: Channel, origin: string) => void): Promise<void> {
  const panelName = randomName();
  await bePresent(panelName);

  let opaqueOrigins = 0;
  new BroadcastChannel(panelName).onmessage = ({ data }: MessageEvent<Announcement>): void => {
    // All opaque origins read "null". Numbering them keeps one from passing as another, reloaded.
    const origin = data.origin === 'null' ? `opaque origin ${++opaqueOrigins}` : data.origin;
    offer(openBridge(data.name), origin);
  };

  const script = knockScript({
    boardsightKnock: `${browser.runtime.getURL(BRIDGE_PATH)}#${panelName}`,
  });
  // It fails while the tab is between two pages, and the next knock makes up for that.
  const knock = (): void => void browser.devtools.inspectedWindow.eval(script).catch(() => {});
  knock();
  setInterval(knock, KNOCK_MILLISECONDS);
}

function openBridge(name: string): Channel {
  const channel = new BroadcastChannel(name);
  channel.postMessage(BridgeSignal.open);
  // The channel is not closed, because the reader may still post to it. It is collected instead.
  void whenGone(name).then(() => channel.dispatchEvent(new MessageEvent('message', { data: BYE })));
  return channel;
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
