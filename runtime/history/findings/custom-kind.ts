import type { FindingRules } from '../../protocol/descriptions.ts';
import { compileCondition } from '../../query/condition.ts';
import { messageOf } from '../../values/describe.ts';
import { ConditionSweep, type AgentSpan } from '../find.ts';
import { changeBefore } from '../key-past.ts';
import { AT, type Segment } from '../segment.ts';
import { infoOf } from '../stored-board.ts';
import type { Task } from '../task.ts';
import type { Evidence, Finding } from './finding.ts';

type Rule = FindingRules['custom'][number];

/** One of the game's own kinds: each span in which its condition held for an agent. */
export class CustomKind {
  readonly #rule: Rule;
  readonly #sweep: ConditionSweep | undefined;
  /** Why the condition does not compile, as one in a file from a newer Boardsight may not. */
  readonly #fault: string = '';
  #segments: readonly Segment[] = [];
  #starts = new Map<string, Evidence>();

  constructor(rule: Rule) {
    this.#rule = rule;
    try {
      this.#sweep = new ConditionSweep(compileCondition(rule.when));
    } catch (error) {
      this.#fault = messageOf(error);
    }
  }

  *advance(segments: readonly Segment[]): Task<void> {
    if (segments[0] !== this.#segments[0]) this.#sweep?.forgetBefore(segments[0].firstTick);
    this.#segments = segments;
    if (this.#sweep !== undefined) yield* this.#sweep.advance(segments);
  }

  findings(): Finding[] {
    const lastTick = this.#segments.at(-1)?.lastTick;
    if (lastTick === undefined) return [];
    if (this.#sweep === undefined) return [this.#faultFinding()];
    const known = this.#starts;
    this.#starts = new Map();
    return this.#sweep.spans().map((span) => {
      const finding = this.#findingOf(span, span.to === lastTick);
      const start = known.get(finding.id) ?? this.#startOf(span);
      // The newest tick may still get writes.
      if (span.from < lastTick) this.#starts.set(finding.id, start);
      return { ...finding, evidence: [start] };
    });
  }

  #findingOf(span: AgentSpan, ongoing: boolean): Omit<Finding, 'evidence'> {
    const { kind, when } = this.#rule;
    return {
      ...span,
      id: `${kind} ${span.serial} ${span.from}`,
      kind,
      key: undefined,
      count: span.to - span.from + 1,
      ongoing,
      scope: undefined,
      about: when,
      message: `The condition ${when} was true.`,
    };
  }

  #faultFinding(): Finding {
    const [{ start, firstTick: tick }] = this.#segments;
    return {
      ...this.#findingOf({ entity: 0, serial: 0, name: '', from: tick, to: tick }, false),
      kind: 'error',
      entity: undefined,
      message: `The condition of the finding "${this.#rule.kind}" is not valid. ${this.#fault}`,
      evidence: [{ id: start, tick, label: 'the start of the history' }],
    };
  }

  /** The last change on the span's first tick to a key that the condition reads, or that tick. */
  #startOf({ serial, from: tick }: AgentSpan): Evidence {
    const holders = this.#segments.filter((one) => one.firstTick <= tick && tick <= one.lastTick);
    const [first = this.#segments[0]] = holders;
    const step = first.steps[tick - first.firstTick - 1] ?? 0;
    return holders
      .flatMap((segment) => this.#changesOn(segment, serial, tick))
      .reduce((latest, change) => (change.id > latest.id ? change : latest), {
        id: first.start + step,
        tick,
        label: 'it turned true on this tick',
      });
  }

  #changesOn(segment: Segment, serial: number, tick: number): Evidence[] {
    const agent = segment.bySerial.get(serial);
    if (agent === undefined) return [];
    const end = segment.endOf(tick);
    const changesOf = (boards: Segment['boards']): Evidence[] =>
      boards.flatMap((board) => {
        const form = board.formAt(end);
        const info = infoOf(segment, form);
        return info.keys.flatMap(({ name }, slot) => {
          if (!this.#sweep!.condition.reads(info, slot)) return [];
          const link = changeBefore(segment, form.cell + 1 + slot, end);
          const at = segment.chains.data[link + AT];
          if (link === 0 || segment.tickAt(at) !== tick) return [];
          return { id: segment.start + at, tick, label: `"${name}" changed` };
        });
      });
    const own = changesOf([agent, ...(agent.variables ?? [])]);
    if (own.length > 0) return own;
    return changesOf(segment.boards.filter(({ form }) => form.shape.role === 'shared'));
  }
}
