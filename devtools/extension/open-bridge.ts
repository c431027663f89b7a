import { directChannel, post, type Channel } from '../../runtime/protocol/channel.ts';
import { Heartbeat } from '../../runtime/protocol/heartbeat.ts';
import { BridgeSignal } from '../../runtime/protocol/knock.ts';
import type { Message } from '../../runtime/protocol/messages.ts';

/** The channel to the game behind a bridge. It delivers `bye` when that bridge has gone. */
export function openBridge(name: string): Channel {
  const bridge = new BroadcastChannel(name);
  const [readerEnd, bridgeEnd] = directChannel();
  const heartbeat = new Heartbeat(() => bridge.postMessage(BridgeSignal.ping), close);
  const forward = ({ data }: { data: unknown }): void => bridge.postMessage(data);

  function close(): void {
    heartbeat.stop();
    window.removeEventListener('pagehide', close);
    bridgeEnd.removeEventListener('message', forward);
    bridge.postMessage(BridgeSignal.closed);
    bridge.close();
    post<Message>(bridgeEnd, { type: 'bye' });
  }

  bridge.onmessage = ({ data }: MessageEvent<unknown>): void => {
    heartbeat.heard();
    if (data === BridgeSignal.ping) bridge.postMessage(BridgeSignal.open);
    else if (data === BridgeSignal.closed) close();
    else if (data !== BridgeSignal.open) bridgeEnd.postMessage(data);
  };
  bridgeEnd.addEventListener('message', forward);
  window.addEventListener('pagehide', close);
  bridge.postMessage(BridgeSignal.open);
  return readerEnd;
}
