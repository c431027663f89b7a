import { batch, signal, type Signal } from '@preact/signals';
import type { LinkMessage } from '../../runtime/protocol/link.ts';
import type { Command, GameStatus } from '../../runtime/protocol/messages.ts';
import type { Value } from '../../runtime/values/value-type.ts';
import { TraceReader } from './trace-reader.ts';

const ENDED = 'The game has ended, so nothing can be changed.';

/** What tells one game from another. A game gives its own name, but cannot choose its origin. */
export interface GameIdentity {
  readonly name: string;
  readonly origin: string;
  readonly run: string;
}

/** One run of a game, from its welcome on. Its history outlives it. */
export class Game implements GameIdentity {
  readonly name: string;
  readonly origin: string;
  readonly run: string;
  readonly trace: TraceReader;
  readonly status: Signal<GameStatus> = signal({ paused: false, selected: null, pinned: [] });
  readonly ended: Signal<boolean> = signal(false);
  readonly arrivedAt: number = performance.now();
  /** When the game last showed a sign of life. */
  heardAt: number = this.arrivedAt;
  readonly #send: (command: Command) => void;
  readonly #edits = new Map<number, (error: string | undefined) => void>();
  #lastEdit = 0;

  constructor({ name, origin, run }: GameIdentity, send: (command: Command) => void) {
    this.name = name;
    this.origin = origin;
    this.run = run;
    this.#send = send;
    this.trace = new TraceReader((bytes) => this.send({ type: 'credit', bytes }));
  }

  send(command: Command): void {
    if (!this.ended.peek()) this.#send(command);
  }

  /** Sets a key, or clears it given `undefined`. Resolves to the game's objection, if it has one. */
  write(board: number, key: string, value: Value | undefined): Promise<string | undefined> {
    if (this.ended.peek()) return Promise.resolve(ENDED);
    const edit = { id: ++this.#lastEdit, board, key };
    return new Promise((resolve) => {
      this.#edits.set(edit.id, resolve);
      this.send(value === undefined ? { type: 'clear', ...edit } : { type: 'set', ...edit, value });
    });
  }

  receive(message: LinkMessage): void {
    if (this.ended.peek()) return;
    this.heardAt = performance.now();
    if (message.type === 'batch') {
      this.trace.take(message.segment, message.words);
    } else if (message.type === 'status') {
      this.status.value = message;
    } else if (message.type === 'result') {
      this.#edits.get(message.id)?.(message.error);
      this.#edits.delete(message.id);
    }
  }

  end(): void {
    batch(() => {
      this.ended.value = true;
      this.trace.finish();
    });
    for (const answer of this.#edits.values()) answer(ENDED);
    this.#edits.clear();
  }
}
