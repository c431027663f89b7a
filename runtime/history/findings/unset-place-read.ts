import { Detector } from './detector.ts';
import type { WatchedKey } from './watched.ts';

/** `getVector3` is called on an unset key, and gives the origin. */
export class UnsetPlaceRead extends Detector {
  read(key: WatchedKey): void {
    const { now } = this;
    this.ledger.count('unset-place-read', key, () => {
      const reader = now.nameOf(now.writer);
      const evidence = [now.evidence(`${reader} read it`)];
      if (key.writer !== 0 && !key.isInherited) {
        evidence.push({ ...now.lastChangeOf(key), label: `${now.nameOf(key.writer)} cleared it` });
      }
      return { message: `"${key.path}" was unset, so ${reader} read it as 0, 0, 0.`, evidence };
    });
  }
}
