import { Detector } from './detector.ts';
import type { Evidence } from './finding.ts';
import { Flips } from './flips.ts';
import { Streak } from './streak.ts';
import { REPEATS } from './thresholds.ts';
import type { WatchedBoard, WatchedKey } from './watched.ts';

const KIND = 'flapping';

/** An agent's quick aborts, counted once a tick, since a parent's abort takes its children along. */
class Aborts extends Streak {
  /** How many times each action was the first of its tick. */
  readonly times = new Map<number, number>();
}

/** A key goes back and forth between two values, or an agent between actions. */
export class Flapping extends Detector {
  readonly #aborts = new WeakMap<WatchedBoard, Aborts>();
  readonly #doings = new WeakMap<WatchedBoard, Flips<string | undefined>>();
  /** What `setDoing` was last given on this tick. */
  readonly #declared = new Map<WatchedBoard, { doing: string | undefined; id: number }>();
  /** The other value of each key that is one change short of a finding. */
  readonly #others = new WeakMap<WatchedKey, { text: string; change: Evidence }>();

  /** Takes the value with which a key ended the tick, so a scratch value in between never counts. */
  settled(key: WatchedKey): void {
    const { flips } = key;
    if (!flips.take(this.now, key.board, key.print, key.changeId)) return;
    if (key.isInherited) flips.reset();
    else if (flips.length > 1) this.#flipped(key);
  }

  aborted(board: WatchedBoard, action: number): void {
    const { now } = this;
    let aborts = this.#aborts.get(board);
    if (aborts === undefined) this.#aborts.set(board, (aborts = new Aborts()));
    if (aborts.lastTick === now.tick || now.isDebugger(now.writer)) return;
    const { times } = aborts;
    if (!aborts.isBrief(now, board)) {
      aborts.reset();
      times.clear();
    }
    aborts.add(now, board, now.id);
    times.set(action, (times.get(action) ?? 0) + 1);
    // Many actions that are each dropped once are a change of mind, not a loop.
    if (aborts.length < Math.max(REPEATS, times.size * 2)) return;

    this.ledger.countStreak(KIND, board, aborts, () => {
      const names = Array.from(times.keys(), (one) => now.writerOf(one)!.name).sort();
      const quoted = names.map((name) => `"${name}"`).join(' and ');
      return {
        about: names.join(' ↔ '),
        message: `${quoted} kept being aborted just after starting.`,
        evidence: [aborts.first('the first abort'), now.evidence(`${now.nameOf(action)} aborted`)],
      };
    });
  }

  declared(board: WatchedBoard, doing: string | undefined): void {
    this.#declared.set(board, { doing, id: this.now.id });
  }

  forget(board: WatchedBoard): void {
    this.#declared.delete(board);
  }

  endTick(): void {
    if (this.#declared.size === 0) return;
    for (const [board, { doing, id }] of this.#declared) this.#settleDoing(board, doing, id);
    this.#declared.clear();
  }

  #settleDoing(board: WatchedBoard, doing: string | undefined, id: number): void {
    const { now } = this;
    let flips = this.#doings.get(board);
    if (flips === undefined) {
      this.#doings.set(board, (flips = new Flips<string | undefined>(undefined)));
    }
    if (!flips.take(now, board, doing, id) || flips.length < REPEATS) return;
    // The game may also run actions, whose aborts are then the same symptom.
    if (board.spans?.get(KIND)?.to === now.tick) return;
    this.ledger.countStreak(KIND, board, flips, () => {
      const names = [flips.present ?? 'nothing', flips.previous ?? 'nothing'].sort();
      return {
        about: names.join(' ↔ '),
        message: `It kept switching between "${names[0]}" and "${names[1]}".`,
        evidence: [flips.first('the first switch'), { id, tick: now.tick, label: 'a later one' }],
      };
    });
  }

  #flipped(key: WatchedKey): void {
    const { now } = this;
    const { flips } = key;
    if (now.isDebugger(key.writer)) return flips.reset();
    if (flips.length === REPEATS - 1) {
      this.#others.set(key, { text: now.textOf(key), change: now.lastChangeOf(key) });
    }
    if (flips.length < REPEATS) return;
    this.ledger.countStreak(KIND, key, flips, () => {
      const { text, change } = this.#others.get(key)!;
      return {
        message: `"${key.path}" kept switching between ${text} and ${now.textOf(key)}.`,
        evidence: [flips.first('the first switch'), change, now.lastChangeOf(key)],
      };
    });
  }
}
