import { Link, type GameSource, type LinkMessage } from '../runtime/protocol/link.ts';
import { MAX_SCENE_AGENTS, type GameStatus } from '../runtime/protocol/messages.ts';
import type { Scene } from '../runtime/protocol/scene.ts';

const IDLE: GameStatus = { paused: false, selected: null, pinned: [] };

/** The overlay's side of the link: the latest scene, and the selection that all readers share. */
export class SceneFeed {
  scene: Scene | undefined;
  status = IDLE;
  /** Why there is no scene. */
  notice = 'Waiting for the game';
  readonly #link: Link;
  #state: 'apart' | 'ready' | 'asking' = 'apart';

  constructor(source: GameSource) {
    this.#link = new Link(source);
    this.#link.start((message) => this.#receive(message));
  }

  /**
   * Asks for a scene, which an inspector in this thread gives at once. Only one request is ever
   * under way, so a slow game gets no queue of them.
   */
  look(wanted: readonly number[]): void {
    if (this.#state !== 'ready') return;
    const { selected, pinned } = this.status;
    const serials = [...new Set([selected ?? [], pinned, wanted].flat())];
    this.#state = 'asking';
    try {
      this.#link.send({ type: 'look', serials: serials.slice(0, MAX_SCENE_AGENTS) });
    } catch (error) {
      this.#state = 'ready';
      throw error;
    }
  }

  select(serial: number | null): void {
    this.#link.send({ type: 'select', serial });
  }

  togglePinned(serial: number): void {
    this.#link.send({ type: 'pin', serial, pinned: !this.status.pinned.includes(serial) });
  }

  close(): void {
    this.#link.close();
  }

  #receive(message: LinkMessage): void {
    if (message.type === 'welcome') {
      this.#state = 'ready';
    } else if (message.type === 'status') {
      this.status = message;
    } else if (message.type === 'scene') {
      this.scene = message.scene;
      this.#state = 'ready';
    } else if (message.type === 'bye' || message.type === 'mismatch') {
      this.#state = 'apart';
      this.scene = undefined;
      this.status = IDLE;
      this.notice =
        message.type === 'bye' ? 'The game has gone' : 'Versions differ: see the console';
      if (message.type === 'mismatch') console.error(message.advice);
    }
  }
}
