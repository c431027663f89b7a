import { batch, signal, type Signal } from '@preact/signals';
import type { History } from '../../runtime/history/history.ts';
import type { LinkMessage } from '../../runtime/protocol/link.ts';
import type {
  Breakpoint,
  Command,
  GameMarks,
  GameStatus,
  KeyMark,
} from '../../runtime/protocol/messages.ts';
import { onlyReads, READ_ONLY } from '../../runtime/protocol/read-only.ts';
import type { Value } from '../../runtime/values/value-type.ts';
import { TraceReader } from './trace-reader.ts';

const ENDED = 'The game has ended, so nothing can be changed.';

/** What tells one game from another. A game gives its own name, but cannot choose its origin. */
export interface GameIdentity {
  readonly name: string;
  readonly origin: string;
  readonly run: string;
}

/** How a run comes to the panel. */
interface Arrival extends GameIdentity {
  readonly readOnly?: boolean;
  /** What was read of the same run before its connection was lost. */
  readonly earlier?: TraceReader;
}

/** A file that was opened. */
export interface Recording {
  readonly history: History;
  readonly fileName: string;
  /** Whether the file stops before its end, so that only its first part is shown. */
  readonly cutShort: boolean;
}

const NO_MARKS: GameMarks = { held: [], frozen: [], capturing: [] };

/**
 * One run of a game, from its welcome on. Its history outlives it. A recording is a game that has
 * ended before it is shown.
 */
export class Game implements GameIdentity {
  readonly name: string;
  readonly origin: string;
  readonly run: string;
  readonly trace: TraceReader;
  readonly status: Signal<GameStatus> = signal({ paused: false, selected: null, pinned: [] });
  /** What the debugger is doing to the game: held agents, frozen keys, captured stacks. */
  readonly marks: Signal<GameMarks> = signal(NO_MARKS);
  readonly recording: Recording | undefined;
  readonly ended: Signal<boolean> = signal(false);
  /** Whether it was the connection that ended, so that the game may well be running. */
  readonly dropped: Signal<boolean> = signal(false);
  /** Whether the panel hung up on it, for the reason that is given as its trace's damage. */
  wasCutOff = false;
  /** The game refuses whatever would change it. */
  readonly readOnly: boolean;
  readonly arrivedAt: number = performance.now();
  /** When a new tick last came. Other messages are no sign of life: a game sends them as it closes. */
  heardAt: number = this.arrivedAt;
  readonly #send: (command: Command) => void;
  readonly #questions = new Map<number, (error: string | undefined) => void>();
  readonly #listeners = new Set<(message: LinkMessage) => void>();
  #lastQuestion = 0;

  constructor(
    { name, origin, run, readOnly = false, earlier }: Arrival,
    send: (command: Command) => void,
    recording?: Recording,
  ) {
    this.name = name;
    this.origin = origin;
    this.run = run;
    this.readOnly = readOnly;
    this.#send = send;
    this.trace = new TraceReader(
      (bytes) => this.send({ type: 'credit', bytes }),
      recording?.history ?? earlier?.history,
    );
    if (earlier !== undefined) {
      this.trace.position = earlier.position;
      this.trace.latest.value = earlier.latest.peek();
      send({ type: 'seek', ...earlier.position });
    }
    this.recording = recording;
    if (recording !== undefined) this.end();
  }

  /** Whether the panel may offer anything that changes the game. */
  get isChangeable(): boolean {
    return !this.readOnly && !this.ended.value;
  }

  send(command: Command): void {
    if (this.readOnly && !onlyReads(command)) return;
    if (!this.ended.peek()) this.#send(command);
  }

  /** Sets a key, or clears it given `undefined`. Resolves to the game's objection, if it has one. */
  write(board: number, key: string, value: Value | undefined): Promise<string | undefined> {
    return this.#ask((id) =>
      value === undefined
        ? { type: 'clear', id, board, key }
        : { type: 'set', id, board, key, value },
    );
  }

  /** Replaces this panel's breakpoints. Resolves to the game's objection, if it has one. */
  setBreakpoints(list: Breakpoint[]): Promise<string | undefined> {
    return this.#ask((id) => ({ type: 'breakpoints', id, list }));
  }

  toggleHold(serial: number): void {
    this.send({ type: 'hold', serial, on: !this.marks.peek().held.includes(serial) });
  }

  hasMark(kind: 'frozen' | 'capturing', { board, key }: KeyMark): boolean {
    return this.marks.value[kind].some((mark) => mark.board === board && mark.key === key);
  }

  /** Tells a listener of each message, once the game's own state has taken it in. */
  onMessage(listener: (message: LinkMessage) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  receive(message: LinkMessage): void {
    if (this.ended.peek()) return;
    if (message.type === 'batch') {
      const { lastTick } = this.trace.history;
      this.trace.take(message.segment, message.words);
      if (this.trace.history.lastTick > lastTick) this.heardAt = performance.now();
    } else if (message.type === 'status') {
      this.status.value = message;
    } else if (message.type === 'marks') {
      // They come with every selection, and every row of the list and the board reads them.
      if (JSON.stringify(message) !== JSON.stringify(this.marks.peek())) this.marks.value = message;
    } else if (message.type === 'result') {
      this.#questions.get(message.id)?.(message.error);
      this.#questions.delete(message.id);
    }
    for (const listener of this.#listeners) listener(message);
  }

  end(): void {
    batch(() => {
      this.ended.value = true;
      this.marks.value = NO_MARKS;
      this.trace.finish();
    });
    for (const answer of this.#questions.values()) answer(ENDED);
    this.#questions.clear();
  }

  #ask(commandFor: (id: number) => Command): Promise<string | undefined> {
    if (this.ended.peek()) return Promise.resolve(ENDED);
    if (this.readOnly) return Promise.resolve(READ_ONLY);
    const id = ++this.#lastQuestion;
    return new Promise((resolve) => {
      this.#questions.set(id, resolve);
      this.send(commandFor(id));
    });
  }
}
