import type { BoardInfo } from '../protocol/world-view.ts';
import type { Condition } from '../query/condition.ts';
import { vocabularyOfBoards, type Vocabulary } from '../query/vocabulary.ts';
import type { Segment } from './segment.ts';
import { SpanList, type AgentSpan, type Span } from './span-list.ts';
import { infoOf } from './stored-board.ts';
import { SweepView } from './sweep-view.ts';
import type { Task } from './task.ts';

export type { AgentSpan, Span };

/** About a millisecond of work, counted in words passed over. */
const WORK_A_SLICE = 400_000;
const WORK_A_TEST = 100;

/** When a condition held for each agent, judged as each tick ended. */
export function* findSpans(segments: readonly Segment[], condition: Condition): Task<Span[]> {
  const sweep = new ConditionSweep(condition);
  yield* sweep.advance(segments);
  return sweep.spans().map(({ entity, from, to }) => ({ entity, from, to }));
}

/** Every key and variable that these segments ever had, so that a typo is an error in a search. */
export function vocabularyIn(segments: readonly Segment[]): Vocabulary {
  const boards = new Map<object, BoardInfo>();
  for (const segment of segments) {
    for (const form of segment.forms) {
      // One agent speaks for its whole kind.
      const identity = form.shape.role === 'agent' ? form.shape : form;
      if (!boards.has(identity)) boards.set(identity, infoOf(segment, form));
    }
  }
  return vocabularyOfBoards(boards.values());
}

/** A search that goes on from where it stopped as a history grows. */
export class ConditionSweep {
  readonly condition: Condition;
  readonly #spans = new SpanList();
  #view: SweepView | undefined;

  constructor(condition: Condition) {
    this.condition = condition;
  }

  /**
   * Takes in what is new in a history's segments. The task may be given up at any yield, but not
   * taken up again once a later one has begun.
   */
  *advance(segments: readonly Segment[]): Task<void> {
    const newest = segments.at(-1);
    const current = this.#view;
    if (newest === undefined) return;
    const first = current ? current.segment.start + current.end : segments[0].start;
    const later = segments.filter(({ origin }) => origin > (current?.segment.origin ?? -1));
    let work = 0;

    for (const segment of current ? [current.segment, ...later] : later) {
      const view = segment === current?.segment ? current : this.#enter(segment);
      const { lastTick } = segment;
      for (let tick = view.tick; tick <= lastTick; tick++) {
        work += this.#judge(view, tick);
        if (work < WORK_A_SLICE) continue;
        work = 0;
        yield (segment.start + view.end - first) / (newest.start + newest.settled - first || 1);
      }
    }
  }

  /** What has been found so far, by first tick and then by entity. */
  spans(): AgentSpan[] {
    return this.#spans.upTo(this.#view?.tick ?? 0);
  }

  /** Lets go of spans that ended before a tick, such as the first that a history still holds. */
  forgetBefore(tick: number): void {
    this.#spans.forgetBefore(tick);
  }

  /**
   * A segment's last tick is either finished by the next segment or lost in a gap, so its answers
   * are taken back. Those that hold again on that same tick join up with their spans.
   */
  #enter(segment: Segment): SweepView {
    if (this.#view !== undefined) this.#spans.failAll(this.#view.tick);
    this.#view = new SweepView(segment, this.condition.usesDoing);
    this.#view.tick = segment.firstTick;
    return this.#view;
  }

  /** Tests the agents whose inputs changed on a tick, and returns the work that it took. */
  #judge(view: SweepView, tick: number): number {
    const before = view.end;
    view.moveTo(tick);
    const { stale, segment, end } = view;
    for (const board of stale) {
      const agent = infoOf(segment, board.formAt(end));
      view.reader = board;
      if (board.existsAt(end) && this.condition.test(view, agent)) this.#spans.holds(agent, tick);
      else this.#spans.fails(board.serial, tick);
    }
    const work = end - before + (stale.size + 1) * WORK_A_TEST;
    stale.clear();
    return work;
  }
}
