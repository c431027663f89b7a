import { checkOptions } from '../values/checks.ts';
import { describe } from '../values/describe.ts';
import { ChangeCursor } from './diff-cursor.ts';
import { explain, type Difference } from './diff-report.ts';
import { History, type Gap, type WholeOptions } from './history.ts';
import { Recording } from './recording.ts';
import { ROW, type Segment } from './segment.ts';
import { finish, type Task } from './task.ts';

const CHANGES_A_SLICE = 20_000;

/**
 * The first change at which two runs part, or `null` if they made the same changes in the same
 * order. It throws if either is not whole; with `partial` it compares the ticks that both hold.
 */
export function diffRecordings(a: History, b: History, options?: WholeOptions): Difference | null {
  return finish(diffTask(a, b, options));
}

/** `diffRecordings`, for a view to spread over frames. */
export function* diffTask(
  a: History,
  b: History,
  options: WholeOptions = {},
): Task<Difference | null> {
  [a, b].forEach(checkHistory);
  checkOptions(options, 'diffRecordings', ['partial']);
  const runs = [a.wholeSegments(options), b.wholeSegments(options)];
  const skipped = options.partial ? [...lostTicksOf(a), ...lostTicksOf(b)] : [];
  if (options.partial) checkOverlap(a, b, skipped);
  const [one, other] = runs.map((segments) => new ChangeCursor(segments, skipped));
  const pairs = new CellPairs();

  while (agreeForSlice(one, other, pairs)) yield one.progress;
  if (one.tick === Infinity && other.tick === Infinity) return null;
  return explain({ history: a, cursor: one }, { history: b, cursor: other });
}

/** False at the first difference, or at the end of either run. */
function agreeForSlice(one: ChangeCursor, other: ChangeCursor, pairs: CellPairs): boolean {
  for (let count = 0; count < CHANGES_A_SLICE; count++) {
    one.advance();
    other.advance();
    if (one.tick !== other.tick || one.tick === Infinity) return false;
    if (!pairs.match(one, other) || !one.hasWordsOf(other)) return false;
  }
  return true;
}

/** Remembers which cells are the same key, so that names are compared once a segment. */
class CellPairs {
  #partners = new Int32Array(0);
  #one: Segment | undefined;
  #other: Segment | undefined;

  match(one: ChangeCursor, other: ChangeCursor): boolean {
    if (one.segment !== this.#one || other.segment !== this.#other) {
      this.#one = one.segment;
      this.#other = other.segment;
      this.#partners = new Int32Array(one.segment.cells.length / ROW);
    }
    if (this.#partners[one.cell] === other.cell) return true;
    this.#partners[one.cell] = other.cell;
    return one.hasKeyOf(other) && one.hasTypeOf(other);
  }
}

/** The ticks of which a history may lack changes. A keyframe can fall in the middle of its tick. */
function lostTicksOf(history: History): Gap[] {
  const { segments, firstTick, lastTick } = history;
  const lost = segments.slice(1).flatMap((next, index) => {
    const before = segments[index];
    return before.leadsTo(next) ? [] : [{ from: before.lastTick, to: next.firstTick }];
  });
  lost.push(...history.thinned.map(({ from, to }) => ({ from, to: to + 1 })));
  if (segments[0]?.number > 0) lost.push({ from: -Infinity, to: firstTick });
  if (history instanceof Recording && history.cutShort) {
    lost.push({ from: lastTick + 1, to: Infinity });
  }
  return lost;
}

/** Two runs must not pass as equal because nothing of them was compared. */
function checkOverlap(a: History, b: History, skipped: readonly Gap[]): void {
  let tick = Math.max(a.firstTick, b.firstTick);
  for (const { from, to } of skipped.toSorted((one, other) => one.from - other.from)) {
    if (from <= tick && tick <= to) tick = to + 1;
  }
  if (skipped.length === 0 || tick <= Math.min(a.lastTick, b.lastTick)) return;
  throw new Error(
    `These runs have no whole tick in common: one has ticks ${a.firstTick} to ${a.lastTick}, ` +
      `and the other ${b.firstTick} to ${b.lastTick}.`,
  );
}

function checkHistory(history: History): void {
  if (history instanceof History) return;
  throw new TypeError(
    `diffRecordings takes two histories, from record(ai) or await openRecording(bytes), not ` +
      `${describe(history)}.`,
  );
}
