import { checkFunction } from '../values/checks.ts';
import type { Blackboard } from './blackboard.ts';
import { callStack } from './call-stack.ts';
import type { Key } from './key.ts';
import { tryEach } from './try-each.ts';

/** Told during a write that changed the key. It should only take note. */
export type ObserverCallback<K extends Key = Key> = (board: Blackboard, key: K) => void;

export function checkCallback(name: string, callback: unknown): void {
  checkFunction(callback, `An observer of "${name}"`);
}

const MOST_SITES = 1024;

/** Where an observer of each label was first added. A reload empties it, since lines move. */
export const observerSites: Map<string, string> = new Map();

let lastOrder = 0;

/** The handle of one observer, and a link in its board's list of them. */
export class Observer {
  /** @internal */
  declare key: Key;
  /** @internal */
  next: Observer | null = null;
  /** @internal The first observer's is the last one, so that adding takes no walk. */
  previous: Observer = this;
  /** @internal Null once it is removed. */
  board: Blackboard | null = null;
  /** @internal */
  declare readonly callback: ObserverCallback;
  /** @internal */
  readonly order: number = ++lastOrder;
  /** @internal */
  traceId = 0;
  /** What the debugger calls it. */
  readonly label: string;

  /** @internal */
  constructor(key: Key, callback: ObserverCallback, label: string) {
    this.key = key;
    this.callback = callback;
    this.label = label;
    if (!observerSites.has(label) && observerSites.size < MOST_SITES) {
      observerSites.set(label, callStack());
    }
  }

  /** @internal Joins the end of the board's list. */
  link(board: Blackboard, key: Key): void {
    this.board = board;
    this.key = key;
    const first = board.firstObserver;
    if (first === null) {
      board.firstObserver = this;
    } else {
      this.previous = first.previous;
      first.previous.next = this;
      first.previous = this;
    }
  }

  /** @internal */
  unlink(board: Blackboard): void {
    const first = board.firstObserver!;
    (this.next ?? first).previous = this.previous;
    if (this === first) board.firstObserver = this.next;
    else this.previous.next = this.next;
    this.board = null;
    // A handle that the game keeps must not hold its neighbours. Only a notification that has
    // reached this one needs `next`, to go on.
    this.previous = this;
    if (!isNotifying()) this.next = null;
  }
}

const MAX_DEPTH = 32;

const chain = {
  depth: 0,
  /** The name of the key being notified at each depth. */
  names: Array.from({ length: MAX_DEPTH }, () => ''),
  /** Set from a cut until the chain has unwound. Observers that branch would take 2^32 calls. */
  cut: null as Error | null,
  waiting: [] as (() => void)[],
};

export function isNotifying(): boolean {
  return chain.depth > 0;
}

/** Runs a job once no observer is running. */
export function afterNotifications(job: () => void): void {
  chain.waiting.push(job);
}

/** Tells a key's observers of its change, which wrote this many words: none for a clear. */
export function notify(board: Blackboard, key: Key, width: number): void {
  if (chain.depth === MAX_DEPTH || chain.cut !== null) cutChain();
  const { tracer } = board;
  const newest = lastOrder;
  let errors: unknown[] | undefined;

  chain.names[chain.depth++] = board.nameOf(key);
  tracer?.enterNotification(width);
  for (let observer = board.firstObserver; observer !== null; observer = observer.next) {
    if (observer.key !== key || observer.board === null || observer.order > newest) continue;
    tracer?.telling(board, observer);
    try {
      observer.callback(board, key);
    } catch (error) {
      (errors ??= []).push(error);
    }
  }
  chain.depth--;
  tracer?.leave();

  if (chain.depth === 0) {
    chain.cut = null;
    if (chain.waiting.length > 0) errors = runWaiting(errors);
  }
  if (errors !== undefined) throw errors[0];
}

function cutChain(): never {
  const keys = [...new Set(chain.names)].map((name) => `"${name}"`).join(' → ');
  chain.cut ??= new Error(
    `A chain of observers that write was cut at depth ${MAX_DEPTH}: ${keys}. ` +
      'An observer should only take note, and leave writing to an action.',
  );
  throw chain.cut;
}

function runWaiting(errors: unknown[] | undefined): unknown[] | undefined {
  try {
    tryEach(chain.waiting.splice(0), (job) => job());
  } catch (error) {
    (errors ??= []).push(error);
  }
  return errors;
}
