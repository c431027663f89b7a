/** A stack takes tens of microseconds, so few are taken on one tick. */
const STACKS_A_TICK = 4;
/** A read that follows another within this many ticks is most likely the same line again. */
const SAME_SPELL_TICKS = 60;
const MOST_CELLS = 4096;

/** Picks the reads of unset places that get a stack: the first of each spell, as a finding shows it. */
export class UnsetReads {
  readonly #lastTicks = new Map<number, number>();
  #tick = -1;
  #taken = 0;

  isWorthAStack(cell: number, tick: number): boolean {
    const last = this.#lastTicks.get(cell);
    if (last === undefined && this.#lastTicks.size === MOST_CELLS) return false;
    this.#lastTicks.set(cell, tick);
    if (last !== undefined && tick - last <= SAME_SPELL_TICKS) return false;
    if (tick !== this.#tick) this.#taken = 0;
    this.#tick = tick;
    return this.#taken++ < STACKS_A_TICK;
  }
}
