import { isDoubleNaN, isVectorNaN } from '../nan-at.ts';
import { Detector } from './detector.ts';
import type { Report } from './ledger.ts';
import type { WatchedKey } from './watched.ts';

const KIND = 'not-a-number';

/** A float or a vector holds a NaN. */
export class NotANumber extends Detector {
  changed(key: WatchedKey, words: Int32Array): void {
    if (holdsNaN(key, words)) this.#found(key);
    else if (key.spans !== undefined) this.ledger.release(KIND, key);
  }

  #found(key: WatchedKey): void {
    if (this.now.isDebugger(key.writer)) this.ledger.release(KIND, key);
    else this.ledger.hold(KIND, key, () => this.#report(key));
  }

  #report(key: WatchedKey): Report {
    const { now } = this;
    const evidence = [now.lastChangeOf(key)];
    const came = key.isInherited ? 'was already NaN' : `got a NaN from ${now.nameOf(key.writer)}`;
    // NaN spreads, so the agent's oldest one is worth a look. That this came from it is not known.
    const oldest = [...key.board.keys, ...key.board.variables]
      .flatMap((other) => other.spans?.get(KIND) ?? [])
      .filter((span) => span.holds)
      .sort((one, other) => one.number - other.number)
      .at(0);
    if (oldest === undefined) return { message: `"${key.path}" ${came}.`, evidence };
    evidence.push({ ...oldest.evidence[0], label: `NaN first came in at "${oldest.about}"` });
    return { message: `"${key.path}" ${came}, after "${oldest.about}" had one.`, evidence };
  }
}

function holdsNaN({ info: { type }, valueAt: at }: WatchedKey, words: Int32Array): boolean {
  if (at < 0) return false;
  return type === 'float' ? isDoubleNaN(words, at) : type === 'vector3' && isVectorNaN(words, at);
}
