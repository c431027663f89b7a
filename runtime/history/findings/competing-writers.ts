import { Detector } from './detector.ts';
import type { Evidence } from './finding.ts';
import { Streak } from './streak.ts';
import { REPEATS } from './thresholds.ts';
import type { WatchedKey } from './watched.ts';

/** The overwrites of a key that has more than one writer. */
class Rivalry extends Streak {
  /** On how many ticks they came. */
  ticks = 0;
  /** The value that each writer last lost. */
  readonly lost = new Map<number, number>();
}

/** Writers overwrite one another's values, turn after turn. */
export class CompetingWriters extends Detector {
  readonly #rivalries = new WeakMap<WatchedKey, Rivalry>();

  /** The present writer is about to replace another's value with one that has this print. */
  overwriting(key: WatchedKey, print: number): void {
    const { now } = this;
    if (key.writer === 0 || now.isDebugger(key.writer) || now.isDebugger(now.writer)) return;
    let rivalry = this.#rivalries.get(key);
    if (rivalry === undefined) this.#rivalries.set(key, (rivalry = new Rivalry()));
    rivalry.lost.set(key.writer, key.print);

    // Two writers that each add to a value work together. One that insists on its own does not,
    // and a sensor always does, since it only measures.
    const insists = rivalry.lost.get(now.writer) === print;
    if (!insists && now.writerOf(now.writer)!.kind !== 'sensor') return;

    if (!rivalry.isBackToBack(now, key.board)) {
      rivalry.reset();
      rivalry.ticks = 0;
    }
    if (rivalry.lastTick !== now.tick) rivalry.ticks++;
    rivalry.add(now, key.board, now.id);
    if (rivalry.ticks >= REPEATS) this.#found(key, rivalry);
  }

  #found(key: WatchedKey, rivalry: Rivalry): void {
    const { now } = this;
    this.ledger.countStreak('competing-writers', key, rivalry, () => {
      const [loser, winner] = [now.nameOf(key.writer), now.nameOf(now.writer)];
      const evidence: Evidence[] = [
        rivalry.first('the first overwrite'),
        now.lastChangeOf(key),
        now.evidence(`${winner} overwrote it`),
      ];
      return {
        message: `"${key.path}" kept being overwritten by ${loser} and ${winner}.`,
        evidence,
      };
    });
  }
}
