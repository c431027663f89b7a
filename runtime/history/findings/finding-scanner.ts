import type { FindingRules } from '../../protocol/descriptions.ts';
import type { Segment } from '../segment.ts';
import type { Task } from '../task.ts';
import { Cursor } from './cursor.ts';
import { CustomKind } from './custom-kind.ts';
import type { Finding } from './finding.ts';
import { Ledger } from './ledger.ts';
import { Scan } from './scan.ts';
import { MOST_ENDED } from './thresholds.ts';

/** About a millisecond of reading. */
const WORDS_A_SLICE = 2 ** 16;

/** Finds symptoms in one run. It keeps its place, so a live history is read only once. */
export class FindingScanner {
  readonly #now = new Cursor();
  readonly #ledger: Ledger;
  #scan: Scan | undefined;
  /** The id of the next event to read. */
  #next = 0;
  /** Where in the run the last segment that was read to its end ended. */
  #reached = -1;
  #rules: FindingRules = { custom: [], muted: [] };
  #rulesText = '';
  #custom: CustomKind[] = [];
  /** How far the game's own kinds have been brought. */
  #swept = 0;
  #listed = { revision: -1, findings: [] as readonly Finding[] };

  /** It keeps this many ended findings for each kind and key. */
  constructor(mostEnded: number = MOST_ENDED) {
    this.#ledger = new Ledger(this.#now, mostEnded);
  }

  /** Goes up whenever `findings` may have changed. */
  get revision(): number {
    return this.#ledger.revision;
  }

  /** All that are not muted, earliest first. It is the same array until the revision moves. */
  get findings(): readonly Finding[] {
    const { revision } = this;
    if (this.#listed.revision !== revision) {
      const all = [this.#ledger, ...this.#custom].flatMap((source) => source.findings());
      const heard = all.filter((finding) => !isMuted(finding, this.#rules));
      this.#listed = { revision, findings: heard.sort(byStart) };
    }
    return this.#listed.findings;
  }

  /** How many old, ended findings were let go because there were too many like them. */
  get omitted(): number {
    return this.#ledger.omitted;
  }

  /** Reads what is new in a history's segments. The task may be dropped at any yield. */
  *advance(segments: readonly Segment[]): Task<void> {
    const last = segments.at(-1);
    if (last === undefined) return;
    this.#takeRules(last.dictionary.rules);
    const goal = last.start + last.settled;
    const custom = this.#swept === goal ? [] : this.#custom;
    const tasks = [this.#read(segments, goal), ...custom.map((kind) => kind.advance(segments))];
    for (const [index, task] of tasks.entries()) {
      for (const progress of task) yield (index + progress) / tasks.length;
    }
    // New rules may have come, by another task, while this one waited.
    if (custom === this.#custom) this.#swept = goal;
    if (custom.length > 0) this.#ledger.revision++;
  }

  *#read(segments: readonly Segment[], goal: number): Task<void> {
    const first = Math.max(this.#next, segments[0].start);
    for (const segment of segments) {
      while (this.#next < goal && segment.resumeFrom(this.#next) >= 0) {
        this.#readSlice(segment);
        if (this.#next < goal) yield (this.#next - first) / (goal - first);
      }
    }
  }

  #readSlice(segment: Segment): void {
    const at = segment.resumeFrom(this.#next);
    if (this.#scan === undefined || (at === 0 && segment.origin !== this.#reached)) {
      // Nothing is known of what happened in a gap, so no span and no streak crosses one.
      this.#ledger.endAll();
      this.#scan = new Scan(this.#now, this.#ledger);
    }
    const end = this.#scan.read(segment, at, Math.min(at + WORDS_A_SLICE, segment.settled));
    this.#next = segment.start + end;
    this.#reached = end === segment.settled ? segment.reach : -1;
  }

  #takeRules(rules: FindingRules): void {
    const text = JSON.stringify(rules);
    if (text === this.#rulesText) return;
    this.#rules = rules;
    this.#rulesText = text;
    this.#custom = rules.custom.map((rule) => new CustomKind(rule));
    this.#swept = 0;
    this.#ledger.revision++;
  }
}

function isMuted({ kind, key }: Finding, { muted }: FindingRules): boolean {
  return muted.some((mute) => mute.kind === kind && (mute.key ?? key) === key);
}

function byStart(one: Finding, other: Finding): number {
  return one.from - other.from || one.evidence[0].id - other.evidence[0].id;
}
