import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { DEFAULT_HISTORY_KEEP } from '../../runtime/history/held-run.ts';
import type { Memory } from './memory.ts';

const SIZES = [32, 64, 128, 256, 512, 1024, 2048].map((megabytes) => megabytes * 2 ** 20);
const MEMORY_KEY = 'boardsight:keep';

/** The most bytes of history that the panel holds for each game. */
export class HistoryCap {
  /** The user's choice, or else the default. */
  readonly bytes: ReadonlySignal<number>;
  readonly byDefault: number;
  /** Smallest first. */
  readonly choices: readonly number[];
  readonly #chosen: Signal<number | undefined>;
  readonly #memory: Memory;

  constructor(memory: Memory, byDefault: number = DEFAULT_HISTORY_KEEP) {
    const remembered = Number(memory.getItem(MEMORY_KEY));
    this.#memory = memory;
    this.#chosen = signal(SIZES.find((size) => size === remembered));
    this.byDefault = byDefault;
    this.choices = [...new Set([...SIZES, byDefault])].sort((one, other) => one - other);
    this.bytes = computed(() => this.#chosen.value ?? byDefault);
  }

  /** Choosing the default forgets the choice, so that a new default takes effect. */
  choose(bytes: number): void {
    const chosen = bytes === this.byDefault ? undefined : bytes;
    this.#memory.setItem(MEMORY_KEY, String(chosen ?? ''));
    this.#chosen.value = chosen;
  }
}
