import { WRITER_BITS, type Tape } from './tape.ts';

const WRITER_MASK = (1 << WRITER_BITS) - 1;

/**
 * The tick and the writer of each key's last change in one segment, by cell. A write leaves only a
 * stamp, and a key with none is as its board event gave it.
 */
export class LastChanges {
  /** The tick of the keyframe, which stamps count from. */
  tick = 0;
  stamps: Int32Array = new Int32Array(256);
  /** The tick and the writer, or 0 for none, that each cell's board event gave. */
  given: Int32Array = new Int32Array(512);

  tickOf(cell: number): number {
    const stamp = this.stamps[cell];
    return stamp === 0 ? this.given[cell << 1] : this.tick + (stamp >> WRITER_BITS);
  }

  writerOf(cell: number): number {
    const stamp = this.stamps[cell];
    return stamp === 0 ? this.given[(cell << 1) | 1] : stamp & WRITER_MASK;
  }

  /** Starts afresh, and takes the tape's stamps from now on. */
  begin(tick: number, tape: Tape): void {
    this.tick = tick;
    tape.stamps = this.stamps.fill(0);
  }

  reserve(cells: number, tape: Tape): void {
    if (cells <= this.stamps.length) return;
    const { stamps, given } = this;
    this.stamps = tape.stamps = new Int32Array(Math.ceil(cells * 1.5));
    this.given = new Int32Array(this.stamps.length * 2);
    this.stamps.set(stamps);
    this.given.set(given);
  }
}
