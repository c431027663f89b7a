import { directChannel, listen, type Channel } from '../protocol/channel.ts';
import { randomName } from '../protocol/link.ts';
import { RelayLine, typeOf, type RelayOffer } from './relay-line.ts';
import { holdLock } from './relay-lock.ts';

/** Serves one reader until it says goodbye, and then calls `onGone`. Returns the call that ends it. */
type Serve = (channel: Channel, onGone: () => void) => () => void;

/** An offer's port can serve only one game: the one that connected to the channel last. */
const hosts = new WeakMap<Channel, () => void>();

/** The worker's side of `inspectWorker`. Returns the call that hangs up on the page. */
export function hostRelays(channel: Channel, serve: Serve): () => void {
  hosts.get(channel)?.();
  const life = new AbortController();
  const name = `boardsight ${randomName()}`;
  let locking: Promise<boolean> | undefined;

  const stopListening = listen(channel, (content) => {
    if (typeOf(content) !== 'relay') return;
    const { port } = content as RelayOffer;
    if (!(port instanceof MessagePort)) return;
    const line = serveLanes(port, serve, life.signal);
    locking ??= holdLock(name, life.signal);
    void locking.then((isLocked) => line.send({ type: 'accepted', name, isLocked }));
  });

  const stop = (): void => {
    stopListening();
    life.abort();
  };
  hosts.set(channel, stop);
  return stop;
}

function serveLanes(port: MessagePort, serve: Serve, stopped: AbortSignal): RelayLine {
  const lanes = new Map<number, { readonly end: Channel; readonly disconnect: () => void }>();
  const line = new RelayLine(port, (frame) => {
    if (frame.type === 'closed') close();
    else if (frame.type === 'lane') endOf(frame.lane).postMessage(frame.data);
  });

  function endOf(lane: number): Channel {
    const known = lanes.get(lane);
    if (known !== undefined) return known.end;
    const [end, theirs] = directChannel();
    end.addEventListener('message', ({ data }) => line.send({ type: 'lane', lane, data }));
    lanes.set(lane, { end, disconnect: serve(theirs, () => lanes.delete(lane)) });
    return end;
  }

  function close(): void {
    stopped.removeEventListener('abort', close);
    for (const { disconnect } of lanes.values()) disconnect();
    line.close();
  }

  stopped.addEventListener('abort', close);
  return line;
}
