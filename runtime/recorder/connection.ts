import * as v from 'valibot';
import { listen, post, type Channel } from '../protocol/channel.ts';
import {
  commandSchema,
  PROTOCOL_VERSION,
  type Command,
  type Message,
} from '../protocol/messages.ts';
import { onlyReads, READ_ONLY } from '../protocol/read-only.ts';
import { Guest, type Game } from './guest.ts';

/** The game's end of one channel. It serves one reader at a time. */
export class Connection {
  readonly #game: Game;
  readonly #channel: Channel;
  readonly #readOnly: boolean;
  readonly #onBye: () => void;
  readonly #stopListening: () => void;
  #guest: Guest | undefined;
  #broken = false;

  constructor(game: Game, channel: Channel, readOnly: boolean, onBye: () => void) {
    this.#game = game;
    this.#channel = channel;
    this.#readOnly = readOnly;
    this.#onBye = onBye;
    this.#stopListening = listen(channel, (content) => {
      const parsed = v.safeParse(commandSchema, content, { abortEarly: true });
      try {
        if (parsed.success && !this.#broken) this.#receive(parsed.output);
      } catch (error) {
        // In Node, an error that left this listener would end the game's process.
        this.#send({ type: 'bye' });
        this.#break("a reader's command failed, so that reader was disconnected.", error);
      }
    });
  }

  /** For a reader that greeted before the game listened. */
  announce(): void {
    this.#send({ type: 'ready' });
  }

  sendStatus(): void {
    if (this.#guest === undefined) return;
    this.#send({ type: 'status', ...this.#game.controls.status });
    this.#send({ type: 'marks', ...this.#game.controls.marks });
  }

  close(): void {
    this.#stopListening();
    this.#dismiss();
    this.#send({ type: 'bye' });
  }

  #receive(command: Command): void {
    if (command.type === 'hello') {
      this.#welcome(command.reader, command.version);
    } else if (command.type === 'bye') {
      this.#dismiss();
      this.#onBye();
    } else if (!this.#readOnly || onlyReads(command)) {
      this.#guest?.obey(command);
    } else if ('id' in command) {
      this.#send({ type: 'result', id: command.id, error: READ_ONLY });
    }
  }

  #welcome(name: string, version: number): void {
    if (name === this.#guest?.name) return;
    this.#dismiss();
    if (version === PROTOCOL_VERSION) {
      this.#guest = new Guest(this.#game, name, (message) => this.#send(message));
    }
    const { name: game, run } = this.#game;
    const access = this.#readOnly ? { readOnly: true } : {};
    this.#send({ type: 'welcome', version: PROTOCOL_VERSION, name: game, run, ...access });
    this.sendStatus();
  }

  #dismiss(): void {
    const guest = this.#guest;
    this.#guest = undefined;
    guest?.leave();
  }

  #send(message: Message): void {
    if (this.#broken) return;
    try {
      post(this.#channel, message);
    } catch (error) {
      this.#break('a channel threw, so it was disconnected.', error);
    }
  }

  #break(what: string, error: unknown): void {
    if (this.#broken) return;
    this.#broken = true;
    this.#dismiss();
    console.error(`Boardsight: ${what}`, error);
  }
}
