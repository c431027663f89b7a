import * as v from 'valibot';
import { describe } from '../values/describe.ts';
import { listen, post, type Channel } from './channel.ts';
import { messageSchema, PROTOCOL_VERSION, type Command, type Message } from './messages.ts';

/** Where a reader finds a game: a channel, or an inspector in the same thread. */
export type GameSource = Channel | { open(): Channel };

/** What a reader hears. After a `mismatch`, nothing more comes from that game. */
export type LinkMessage =
  Exclude<Message, { type: 'ready' }> | { readonly type: 'mismatch'; readonly advice: string };

/** A reader's end of a conversation with a game: the greeting, and checks on all that arrives. */
export class Link {
  readonly #channel: Channel;
  readonly #reader = randomName();
  #stopListening: (() => void) | undefined;
  #onBreak: (() => void) | undefined;
  #welcomed = false;
  #broken = false;

  constructor(source: GameSource) {
    this.#channel = channelOf(source);
  }

  /** Greets the game. An inspector in the same thread answers before this returns. */
  start(receive: (message: LinkMessage) => void): void {
    this.#onBreak = (): void => receive({ type: 'bye' });
    this.#stopListening = listen(this.#channel, (content) => {
      const parsed = v.safeParse(messageSchema, content, { abortEarly: true });
      if (parsed.success) this.#receive(parsed.output, receive);
    });
    this.#greet();
  }

  /** A channel that throws is reported once, and its game counts as gone. */
  send(command: Command): void {
    if (this.#broken) return;
    try {
      post(this.#channel, command);
    } catch (error) {
      this.#broken = true;
      this.#stopListening?.();
      console.error('Boardsight: a channel threw, so its reader was disconnected.', error);
      this.#onBreak?.();
    }
  }

  /** Says goodbye, which ends this reader's holds. */
  close(): void {
    this.#stopListening?.();
    this.#onBreak = this.#stopListening = undefined;
    this.send({ type: 'bye' });
  }

  #greet(): void {
    this.send({ type: 'hello', version: PROTOCOL_VERSION, reader: this.#reader });
  }

  #receive(message: Message, receive: (message: LinkMessage) => void): void {
    if (message.type === 'ready') {
      this.#greet();
    } else if (message.type === 'welcome') {
      this.#welcomed = message.version === PROTOCOL_VERSION;
      receive(this.#welcomed ? message : { type: 'mismatch', advice: advise(message.version) });
    } else if (this.#welcomed) {
      receive(message);
    }
  }
}

function channelOf(source: GameSource): Channel {
  if (typeof source === 'object' && source !== null) {
    if ('postMessage' in source) return source;
    if (typeof source.open === 'function') return source.open();
  }
  throw new TypeError(
    `A game is read through an inspector, a watcher or a channel, not ${describe(source)}. ` +
      'For an AiSystem, pass inspect(ai).',
  );
}

function advise(gameVersion: number): string {
  const older =
    gameVersion < PROTOCOL_VERSION ? 'the boardsight package in the game' : 'this debugger';
  return (
    `The game speaks version ${gameVersion} of the Boardsight protocol and this debugger ` +
    `version ${PROTOCOL_VERSION}. Update ${older}.`
  );
}

/** A name that nobody can guess. It leaves `Math.random` alone, which a game may have seeded. */
export function randomName(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
