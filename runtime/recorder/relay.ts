import { directChannel, listen, post, type Channel, type Envelope } from '../protocol/channel.ts';
import type { Command, Message } from '../protocol/messages.ts';
import { describe } from '../values/describe.ts';
import { listenForExtension } from './extension-door.ts';
import {
  RelayLine,
  typeOf,
  type RelayFrame,
  type RelayOffer,
  type WorkerChannel,
} from './relay-line.ts';
import { whenReleased } from './relay-lock.ts';

const inspectors = new WeakMap<WorkerChannel, WorkerInspector>();

/**
 * Lets the extension find the game in a worker that has called `inspect(ai).connect(self)`, and
 * stands in for its inspector with `createOverlay` and `mountPanel`. Either side may come first.
 * Until the result is disposed, another call for that worker gives the same one.
 */
export function inspectWorker(worker: WorkerChannel): WorkerInspector {
  if (!('postMessage' in Object(worker) && 'addEventListener' in Object(worker))) {
    throw new TypeError(`inspectWorker takes a Worker or a MessagePort, not ${describe(worker)}.`);
  }
  const inspector = inspectors.get(worker) ?? new WorkerInspector(worker);
  inspectors.set(worker, inspector);
  return inspector;
}

/** The game that has accepted an offer. */
interface Host {
  readonly name: string;
  readonly line: RelayLine;
  readonly parted: AbortController;
}

/** Carries any number of readers on a page to the game in its worker. */
export class WorkerInspector {
  readonly #worker: WorkerChannel;
  readonly #readers = new Map<number, Channel>();
  readonly #offers = new Set<RelayLine>();
  readonly #stops: (() => void)[];
  #host: Host | undefined;
  #lastLane = 0;

  /** @internal */
  constructor(worker: WorkerChannel) {
    this.#worker = worker;
    this.#stops = [
      // A game that has just begun to listen has missed any earlier offer.
      listen(worker, (content) => typeOf(content) === 'ready' && this.#offer()),
      listenForExtension((channel) => this.#carry(channel)),
    ];
    this.#offer();
  }

  /** A channel for one reader in this thread. */
  open(): Channel {
    if (inspectors.get(this.#worker) !== this) {
      throw new Error('This inspector was disposed. Call inspectWorker again.');
    }
    const [ours, theirs] = directChannel();
    this.#carry(ours);
    return theirs;
  }

  /** Disconnects every reader, which ends its holds. The worker runs and records on. */
  dispose(): void {
    if (inspectors.get(this.#worker) !== this) return;
    inspectors.delete(this.#worker);
    this.#part();
    for (const stop of this.#stops) stop();
    for (const line of this.#offers) line.close();
    this.#readers.clear();
  }

  #carry(channel: Channel): () => void {
    const lane = ++this.#lastLane;
    const forward = (boardsight: unknown): void => {
      this.#host?.line.send({ type: 'lane', lane, data: { boardsight } });
      if (typeOf(boardsight) !== 'bye') return;
      stopListening();
      this.#readers.delete(lane);
    };
    const stopListening = listen(channel, forward);
    this.#readers.set(lane, channel);
    post<Message>(channel, { type: 'ready' });
    return () => forward({ type: 'bye' } satisfies Command);
  }

  #offer(): void {
    const { port1, port2 } = new MessageChannel();
    const line: RelayLine = new RelayLine(port1, (frame) => this.#receive(line, frame));
    this.#offers.add(line);
    const offer: Envelope<RelayOffer> = { boardsight: { type: 'relay', port: port2 } };
    this.#worker.postMessage(offer, [port2]);
  }

  #receive(line: RelayLine, frame: RelayFrame): void {
    if (frame.type === 'lane') return this.#readers.get(frame.lane)?.postMessage(frame.data);
    this.#offers.delete(line);
    if (line === this.#host?.line) return this.#part();
    // When both sides start at once, a game accepts two offers.
    if (frame.type === 'closed' || frame.name === this.#host?.name) return line.close();

    this.#part();
    this.#host = { name: frame.name, line, parted: new AbortController() };
    const { signal } = this.#host.parted;
    if (frame.isLocked) whenReleased(frame.name, signal, () => signal.aborted || this.#part());
    this.#tellReaders({ type: 'ready' });
  }

  #part(): void {
    const host = this.#host;
    if (host === undefined) return;
    this.#host = undefined;
    host.parted.abort();
    host.line.close();
    this.#tellReaders({ type: 'bye' });
  }

  #tellReaders(message: Message): void {
    for (const reader of this.#readers.values()) post(reader, message);
  }
}
