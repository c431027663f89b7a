import * as v from 'valibot';
import { listen, post, type Channel } from '../protocol/channel.ts';
import {
  commandSchema,
  PROTOCOL_VERSION,
  type Command,
  type Message,
} from '../protocol/messages.ts';
import { buildScene } from '../protocol/scene.ts';
import { messageOf } from '../values/describe.ts';
import type { Controls } from './controls.ts';
import { edit } from './edit.ts';
import { LiveView } from './live-view.ts';
import type { Reader } from './outlet.ts';
import type { Recorder } from './recorder.ts';
import { clip } from './tape.ts';

/** What a connection needs of the game that it serves. */
export interface Game {
  readonly name: string;
  readonly run: string;
  readonly recorder: Recorder;
  readonly controls: Controls;
}

/** The game's end of one channel. It serves one reader at a time. */
export class Connection {
  readonly #game: Game;
  readonly #channel: Channel;
  readonly #onBye: () => void;
  readonly #stopListening: () => void;
  #reader: (Reader & { readonly name: string }) | undefined;
  #broken = false;

  constructor(game: Game, channel: Channel, onBye: () => void) {
    this.#game = game;
    this.#channel = channel;
    this.#onBye = onBye;
    this.#stopListening = listen(channel, (content) => {
      const parsed = v.safeParse(commandSchema, content);
      if (parsed.success && !this.#broken) this.#obey(parsed.output);
    });
  }

  /** For a reader that greeted before the game listened. */
  announce(): void {
    this.#send({ type: 'ready' });
  }

  sendStatus(): void {
    if (this.#reader) this.#send({ type: 'status', ...this.#game.controls.status });
  }

  close(): void {
    this.#stopListening();
    this.#dismissReader();
    this.#send({ type: 'bye' });
  }

  #obey(command: Command): void {
    if (command.type === 'hello') return this.#welcome(command.reader, command.version);
    const reader = this.#reader;
    if (reader === undefined) return;
    const { recorder, controls } = this.#game;

    switch (command.type) {
      case 'credit':
        reader.credit += command.bytes;
        return recorder.outlet.flush();
      case 'look':
        return this.#send({
          type: 'scene',
          scene: buildScene(new LiveView(recorder), command.serials),
        });
      case 'select':
        return controls.select(command.serial);
      case 'pin':
        return controls.pin(command.serial, command.pinned);
      case 'pause':
        return controls.hold(reader);
      case 'step':
        return controls.hold(reader, true);
      case 'resume':
        return controls.resume();
      case 'set':
      case 'clear':
        return recorder.ai.whenSafe(() => this.#edit(command));
      case 'bye':
        this.#dismissReader();
        return this.#onBye();
    }
  }

  #welcome(name: string, version: number): void {
    if (name === this.#reader?.name) return;
    this.#dismissReader();
    if (version === PROTOCOL_VERSION) {
      this.#reader = {
        name,
        cursor: { segment: 0, page: 0, at: 0 },
        credit: 0,
        pulls: false,
        take: (segment, words) => this.#send({ type: 'batch', segment, words: words.slice() }),
      };
      this.#game.recorder.outlet.add(this.#reader);
    }
    const { name: game, run } = this.#game;
    this.#send({ type: 'welcome', version: PROTOCOL_VERSION, name: game, run });
    this.sendStatus();
  }

  #edit(command: Extract<Command, { type: 'set' | 'clear' }>): void {
    const { recorder } = this.#game;
    let error: string | undefined;
    try {
      edit(recorder, command.board, command.key, 'value' in command ? command.value : undefined);
    } catch (thrown) {
      error = clip(messageOf(thrown));
    }
    recorder.outlet.flush();
    this.#send({ type: 'result', id: command.id, error });
  }

  #dismissReader(): void {
    const reader = this.#reader;
    if (reader === undefined) return;
    this.#reader = undefined;
    reader.credit = 0;
    this.#game.recorder.outlet.remove(reader);
    this.#game.controls.release(reader);
  }

  #send(message: Message): void {
    if (this.#broken) return;
    try {
      post(this.#channel, message);
    } catch (error) {
      this.#broken = true;
      this.#dismissReader();
      console.error('Boardsight: a channel threw, so it was disconnected.', error);
    }
  }
}
