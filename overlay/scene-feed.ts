import { Link, type GameSource, type LinkMessage } from '../runtime/protocol/link.ts';
import { MAX_SCENE_AGENTS, type GameStatus } from '../runtime/protocol/messages.ts';
import type { Scene } from '../runtime/protocol/scene.ts';
import { MAX_NAME_LENGTH } from '../runtime/values/checks.ts';
import { UNRESTRAINED } from './frame/stage.ts';

const IDLE: GameStatus = { paused: false, selected: null, pinned: [] };

/** The overlay's side of the link: the latest scene, and the selection that all readers share. */
export class SceneFeed {
  scene: Scene | undefined;
  status = IDLE;
  restraints = UNRESTRAINED;
  gameName = '';
  /** Why there is no scene. */
  notice = 'Waiting for the game';
  readonly #link: Link;
  readonly #saves = new Map<number, (outcome: Uint8Array | Error) => void>();
  #lastSave = 0;
  #state: 'apart' | 'ready' | 'asking' = 'apart';

  constructor(source: GameSource) {
    this.#link = new Link(source);
    this.#link.start((message) => this.#receive(message));
  }

  /**
   * Asks for a scene, which an inspector in this thread gives at once. Only one request is ever
   * under way, so a slow game gets no queue of them.
   */
  look(wanted: readonly number[], findings: boolean): void {
    if (this.#state !== 'ready') return;
    const { selected, pinned } = this.status;
    const serials = [...new Set([selected ?? [], pinned, wanted].flat())];
    this.#state = 'asking';
    this.#link.send({
      type: 'look',
      serials: serials.slice(0, MAX_SCENE_AGENTS),
      ...(findings && { findings }),
    });
  }

  select(serial: number | null): void {
    this.#link.send({ type: 'select', serial });
  }

  togglePinned(serial: number): void {
    this.#link.send({ type: 'pin', serial, pinned: !this.status.pinned.includes(serial) });
  }

  /** Has the game add a note to its trace, and resolves to its recording. */
  save(note: string): Promise<Uint8Array> {
    return new Promise((resolve, reject) => {
      if (this.#state === 'apart') throw new Error(`${this.notice}.`);
      if (note.length > MAX_NAME_LENGTH) {
        throw new RangeError(
          `A note has at most ${MAX_NAME_LENGTH} characters, not ${note.length}.`,
        );
      }
      const id = ++this.#lastSave;
      this.#saves.set(id, (outcome) => {
        this.#saves.delete(id);
        if (outcome instanceof Error) reject(outcome);
        else resolve(outcome);
      });
      this.#link.send({ type: 'save', id, note });
    });
  }

  close(): void {
    this.#part('The overlay was disposed');
    this.#link.close();
  }

  #receive(message: LinkMessage): void {
    if (message.type === 'welcome') {
      this.#state = 'ready';
      this.gameName = message.name;
    } else if (message.type === 'marks') {
      this.restraints = message;
    } else if (message.type === 'saved') {
      this.#saves.get(message.id)?.(message.bytes);
    } else if (message.type === 'result') {
      this.#saves.get(message.id)?.(new Error(message.error));
    } else if (message.type === 'status') {
      this.status = message;
    } else if (message.type === 'scene') {
      this.scene = message.scene;
      this.#state = 'ready';
    } else if (message.type === 'bye') {
      this.#part('The game has gone');
    } else if (message.type === 'mismatch') {
      this.#part('Versions differ: see the console');
      console.error(message.advice);
    }
  }

  #part(notice: string): void {
    this.#state = 'apart';
    this.scene = undefined;
    this.status = IDLE;
    this.restraints = UNRESTRAINED;
    this.notice = notice;
    for (const settle of this.#saves.values()) settle(new Error(`${notice}.`));
  }
}
