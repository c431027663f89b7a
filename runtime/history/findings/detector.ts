import type { Cursor } from './cursor.ts';
import type { Ledger } from './ledger.ts';

/** Looks for one kind of symptom. The scan calls each by name, so that no call is megamorphic. */
export abstract class Detector {
  protected readonly now: Cursor;
  protected readonly ledger: Ledger;

  constructor(now: Cursor, ledger: Ledger) {
    this.now = now;
    this.ledger = ledger;
  }
}
