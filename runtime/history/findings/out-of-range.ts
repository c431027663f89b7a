import { doubleAt } from '../../values/words.ts';
import { Detector } from './detector.ts';
import type { WatchedKey } from './watched.ts';

const KIND = 'out-of-range';

/** The share of a range by which rounding may overshoot it, as a sum of tenths overshoots 1. */
const ROUNDING = 1e-9;

/** A number lies outside the range that its layout gives. */
export class OutOfRange extends Detector {
  changed(key: WatchedKey, words: Int32Array): void {
    const { range } = key.info;
    if (range !== undefined && key.valueAt >= 0) {
      const value = numberOf(key, words);
      const slack = (range[1] - range[0]) * ROUNDING;
      const isOutside = value < range[0] - slack || value > range[1] + slack;
      if (isOutside && !this.now.isDebugger(key.writer)) return this.#found(key, words);
    }
    if (key.spans !== undefined) this.ledger.release(KIND, key);
  }

  #found(key: WatchedKey, words: Int32Array): void {
    this.ledger.hold(KIND, key, () => {
      const [low, high] = key.info.range!;
      const value = numberOf(key, words);
      // 1.001 must not be shown as the 1 that it exceeds.
      const rounded = Number(value.toPrecision(4));
      const text = String(rounded < low || rounded > high ? rounded : value);
      return {
        message: `"${key.path}" was ${text}, outside its range of ${low} to ${high}.`,
        evidence: [this.now.lastChangeOf(key, text)],
      };
    });
  }
}

function numberOf({ info, valueAt }: WatchedKey, words: Int32Array): number {
  return info.type === 'float' ? doubleAt(words, valueAt) : words[valueAt];
}
