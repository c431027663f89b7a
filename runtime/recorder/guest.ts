import type { Command, Hit, Message } from '../protocol/messages.ts';
import { Replay } from '../protocol/trace-position.ts';
import { messageOf } from '../values/describe.ts';
import type { Breaker, BreakpointSet } from './breakpoint-set.ts';
import type { Controls } from './controls.ts';
import { edit } from './edit.ts';
import type { Reader } from './outlet.ts';
import type { Recorder } from './recorder.ts';
import { Cursor } from './ring.ts';
import type { Shower, Stage } from './stage.ts';
import { clip } from './tape.ts';

/** Each save that is under way keeps the ring's pages from being reused. */
const MAX_SAVES = 4;

/** The parts of an inspected game that its readers share. */
export interface Game {
  readonly name: string;
  readonly run: string;
  readonly recorder: Recorder;
  readonly controls: Controls;
  readonly breakpoints: BreakpointSet;
  readonly stage: Stage;
}

/** One reader, from its greeting to its goodbye. All that it does to the game ends when it leaves. */
export class Guest implements Reader, Breaker, Shower {
  readonly name: string;
  readonly cursor: Cursor = new Cursor();
  readonly pulls = false;
  credit = 0;
  readonly #game: Game;
  readonly #send: (message: Message) => void;
  /** What a reader that has come back already holds. */
  #replay: Replay | undefined;
  #saves = 0;

  constructor(game: Game, name: string, send: (message: Message) => void) {
    this.#game = game;
    this.name = name;
    this.#send = send;
    game.recorder.outlet.add(this);
  }

  obey(command: Exclude<Command, { type: 'hello' | 'bye' }>): void {
    const { recorder, controls, breakpoints, stage } = this.#game;
    const holder = 'on' in command && command.on ? this : undefined;
    switch (command.type) {
      case 'credit':
        this.credit += command.bytes;
        return recorder.outlet.flush();
      case 'seek':
        this.cursor.segment = command.segment;
        this.#replay = new Replay(command);
        return;
      case 'look': {
        const scene = stage.look(this, command.serials, command.findings === true);
        return this.#send({ type: 'scene', scene });
      }
      case 'show':
        return stage.show(command.scene, this);
      case 'highlight':
        return stage.highlight(command.condition, this);
      case 'select':
        return controls.select(command.serial);
      case 'pin':
        return controls.pin(command.serial, command.pinned);
      case 'pause':
      case 'step':
        return controls.hold(this, command.type === 'step');
      case 'resume':
        return controls.resume();
      case 'hold':
        controls.holdAgent(command.serial, holder);
        return controls.announce();
      case 'freeze':
      case 'capture':
        return controls.mark(command.type === 'freeze' ? 'frozen' : 'capturing', command, holder);
      case 'breakpoints':
        return this.#answer(command.id, () => breakpoints.set(this, command.list));
      case 'set':
      case 'clear': {
        const value = command.type === 'set' ? command.value : undefined;
        const write = (): void => edit(recorder, command.board, command.key, value);
        return recorder.ai.whenSafe(() => this.#answer(command.id, write));
      }
      case 'save':
        return this.#save(command.id, command.note);
    }
  }

  take(segment: number, words: Int32Array): void {
    const known = this.#replay?.skip(segment, words) ?? 0;
    this.credit += known * words.BYTES_PER_ELEMENT;
    if (known < words.length) this.#send({ type: 'batch', segment, words: words.slice(known) });
  }

  hit(hit: Hit): void {
    this.#send({ type: 'hit', ...hit });
  }

  wanted(serials: number[]): void {
    this.#send({ type: 'wanted', serials });
  }

  leave(): void {
    const { recorder, controls, breakpoints, stage } = this.#game;
    this.credit = 0;
    recorder.outlet.remove(this);
    breakpoints.set(this, []);
    stage.release(this);
    controls.release(this);
  }

  #answer(id: number, work: () => void): void {
    let error: string | undefined;
    try {
      work();
    } catch (thrown) {
      error = clip(messageOf(thrown));
    }
    this.#game.recorder.outlet.flush();
    this.#send({ type: 'result', id, error });
  }

  #save(id: number, note: string | undefined): void {
    const { recorder, name } = this.#game;
    if (this.#saves === MAX_SAVES) {
      const error = `${MAX_SAVES} recordings are already being saved. Try again when one is done.`;
      return this.#send({ type: 'result', id, error });
    }
    if (note !== undefined) recorder.ai.note(note);
    this.#saves++;
    recorder
      .save(name)
      .finally(() => this.#saves--)
      .then(
        (bytes) => this.#send({ type: 'saved', id, bytes }),
        (error: unknown) => this.#send({ type: 'result', id, error: clip(messageOf(error)) }),
      );
  }
}
