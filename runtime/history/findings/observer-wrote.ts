import { Op, operandOf, opOf } from '../../protocol/events.ts';
import { isChange } from '../decode-event.ts';
import { Detector } from './detector.ts';
import type { WatchedKey } from './watched.ts';

/** An observer writes while it is being told of a change. */
export class ObserverWrote extends Detector {
  /** A key was written by a writer that an earlier event set off. */
  wrote(key: WatchedKey, keysByCell: readonly (WatchedKey | undefined)[]): void {
    const { now } = this;
    const { words, start } = now.segment;
    const trigger = now.cause - words[now.cause + 1];
    // Otherwise it is a posted write, which is the proper way for an observer to have one made.
    if (opOf(words[now.cause]) === Op.follower && !isChange(opOf(words[trigger]))) return;
    const observed = keysByCell[operandOf(words[trigger])];
    if (observed === undefined) return;

    this.ledger.count('observer-wrote', key, () => {
      const observer = now.nameOf(now.writer);
      return {
        message: `"${key.path}" was written by ${observer}, as it was told of "${observed.path}".`,
        evidence: [
          now.evidence(`${observer} wrote it`),
          { id: start + trigger, tick: now.tick, label: `"${observed.path}" changed` },
        ],
      };
    });
  }
}
