import type { Blackboard } from '../../board/blackboard.ts';

/** Reports each problem once, since one that comes on every frame would bury the console. */
export class Complaints {
  readonly #made = new Set<string>();

  has(topic: string): boolean {
    return this.#made.has(topic);
  }

  /** With a board, the message is in that agent's events too. */
  once(topic: string, message: string, board?: Blackboard): void {
    if (this.#made.has(topic)) return;
    this.#made.add(topic);
    board?.tracer?.refused(board, message);
    console.warn(`Boardsight: ${message} This is reported once.`);
  }
}
