import type { Cursor } from './cursor.ts';
import type { Evidence, Finding, FindingKind } from './finding.ts';
import { Stopwatch, type Streak } from './streak.ts';
import { QUIET_SECONDS } from './thresholds.ts';
import type { Site, WatchedKey } from './watched.ts';

/** What a detector says of a symptom as it finds it. */
export interface Report {
  readonly message: string;
  /** The span starts with the first of these. */
  readonly evidence: Evidence[];
  /** By default, the key. */
  readonly about?: string;
}

/** A finding while it is being gathered. */
export interface Span extends Required<Report> {
  readonly number: number;
  readonly kind: FindingKind;
  readonly site: Site;
  readonly key: WatchedKey | undefined;
  readonly from: number;
  to: number;
  count: number;
  /** For a state, such as a NaN, whether it is so just now. Undefined for things that happen. */
  holds: boolean | undefined;
  readonly sinceLast: Stopwatch;
}

/** The spans of one run. It lengthens and ends them as ticks go by. */
export class Ledger {
  /** Goes up with each change to a span. */
  revision = 0;
  /** How many ended spans were let go, to bound memory. */
  omitted = 0;
  readonly #now: Cursor;
  readonly #mostEnded: number;
  readonly #open = new Set<Span>();
  /** By kind and key, so that a noisy finding never pushes out a rare one. */
  readonly #ended = new Map<string, Map<number, Finding>>();
  #opened = 0;

  constructor(now: Cursor, mostEnded: number) {
    this.#now = now;
    this.#mostEnded = mostEnded;
  }

  /** Starts a span, or carries on the open one, for a state that is so just now. */
  hold(kind: FindingKind, site: Site, report: () => Report): Span {
    const span = site.spans?.get(kind) ?? this.#begin(kind, site, report());
    span.holds = true;
    span.to = this.#now.tick;
    this.revision++;
    return span;
  }

  /** The state is no longer so. Its span ends unless it is so again by the end of the tick. */
  release(kind: FindingKind, site: Site): void {
    const span = site.spans?.get(kind);
    if (!span?.holds) return;
    span.holds = false;
    this.revision++;
  }

  /** Counts something that has just happened. */
  count(kind: FindingKind, site: Site, report: () => Report): Span {
    return this.#repeat(site.spans?.get(kind) ?? this.#begin(kind, site, report()), 1);
  }

  /** Counts the latest of a streak that is long enough, and at first all that led up to it. */
  countStreak(kind: FindingKind, site: Site, streak: Streak, report: () => Report): void {
    const times = streak.span === undefined ? streak.length : 1;
    streak.span = site.spans?.get(kind) ?? streak.span ?? this.#begin(kind, site, report());
    if (!this.#open.has(streak.span)) {
      this.#endedLike(streak.span).delete(streak.span.number);
      this.#list(streak.span);
    }
    this.#repeat(streak.span, times);
  }

  endTick(): void {
    const now = this.#now;
    for (const span of this.#open) {
      if (span.holds) span.to = now.tick;
      else if (span.holds === false ? span.to < now.tick : this.#isQuiet(span)) this.end(span);
    }
    if (this.#open.size > 0) this.revision++;
  }

  end(span: Span): void {
    if (!this.#open.delete(span)) return;
    span.site.spans!.delete(span.kind);
    const ended = this.#endedLike(span).set(span.number, this.#findingOf(span, false));
    if (ended.size > this.#mostEnded) {
      ended.delete(ended.keys().next().value!);
      this.omitted++;
    }
    this.revision++;
  }

  endAll(): void {
    for (const span of this.#open) this.end(span);
  }

  findings(): Finding[] {
    const open = Array.from(this.#open, (span) => this.#findingOf(span, span.holds !== false));
    return [...this.#ended.values()].flatMap((ended) => [...ended.values()]).concat(open);
  }

  #isQuiet({ sinceLast, site }: Span): boolean {
    return sinceLast.hasOutlasted(this.#now, site.board, QUIET_SECONDS);
  }

  #begin(kind: FindingKind, site: Site, report: Report): Span {
    const key = site === site.board ? undefined : (site as WatchedKey);
    const { message, evidence, about = key?.path ?? '' } = report;
    const from = evidence[0].tick;
    const span: Span = {
      number: ++this.#opened,
      kind,
      site,
      key,
      about,
      message,
      evidence,
      from,
      to: from,
      count: 0,
      holds: undefined,
      sinceLast: new Stopwatch(),
    };
    this.#list(span);
    return span;
  }

  #list(span: Span): void {
    (span.site.spans ??= new Map()).set(span.kind, span);
    this.#open.add(span);
  }

  #repeat(span: Span, times: number): Span {
    span.count += times;
    span.to = this.#now.tick;
    span.sinceLast.restart(this.#now, span.site.board);
    this.revision++;
    return span;
  }

  #endedLike({ kind, key }: Span): Map<number, Finding> {
    const name = `${kind} ${key?.info.name}`;
    if (!this.#ended.has(name)) this.#ended.set(name, new Map());
    return this.#ended.get(name)!;
  }

  #findingOf(span: Span, ongoing: boolean): Finding {
    const { kind, key, from, about, message, holds } = span;
    const { entity, serial, name } = span.site.board;
    const to = holds && ongoing ? this.#now.tick : span.to;
    return {
      id: String(span.number),
      kind,
      entity,
      key: key?.info.name,
      from,
      to,
      count: holds === undefined ? span.count : to - from + 1,
      ongoing,
      serial,
      name,
      scope: key?.variable?.scope,
      about,
      message,
      evidence: [...span.evidence],
    };
  }
}
