import type { BoardInfo } from '../protocol/world-view.ts';
import type { Entity } from '../values/value-type.ts';

/** Ticks on which a condition held for an agent, both ends included. */
export interface Span {
  readonly entity: Entity;
  readonly from: number;
  readonly to: number;
}

/** A span with what a view needs to show its agent. */
export interface AgentSpan extends Span {
  readonly serial: number;
  readonly name: string;
}

/** `to` is infinite while the condition still holds. */
type Growing = Omit<AgentSpan, 'to' | 'name'> & { to: number; name: string };

/**
 * Spans, built from each agent's answers in order of tick. A tick may be answered again, since the
 * newest one of a live history goes on getting writes.
 */
export class SpanList {
  readonly #bySerial = new Map<number, Growing[]>();
  readonly #open = new Set<number>();

  holds({ serial, entity, name }: BoardInfo, tick: number): void {
    const spans = this.#bySerial.get(serial) ?? [];
    const last = spans.at(-1);
    // A new agent may get its name after its span has begun.
    if (last !== undefined && last.to >= tick - 1) Object.assign(last, { to: Infinity, name });
    else spans.push({ entity, from: tick, to: Infinity, serial, name });
    this.#bySerial.set(serial, spans);
    this.#open.add(serial);
  }

  fails(serial: number, tick: number): void {
    if (!this.#open.delete(serial)) return;
    const spans = this.#bySerial.get(serial)!;
    if (spans.at(-1)!.from === tick) spans.pop();
    else spans.at(-1)!.to = tick - 1;
  }

  failAll(tick: number): void {
    for (const serial of this.#open) this.fails(serial, tick);
  }

  forgetBefore(tick: number): void {
    for (const [serial, spans] of this.#bySerial) {
      const kept = spans.filter(({ to }) => to >= tick);
      if (kept.length > 0) this.#bySerial.set(serial, kept);
      else this.#bySerial.delete(serial);
    }
  }

  /** By first tick, then by entity. Those still open end at `lastTick`. */
  upTo(lastTick: number): AgentSpan[] {
    return [...this.#bySerial.values()]
      .flatMap((spans) => spans.map((span) => ({ ...span, to: Math.min(span.to, lastTick) })))
      .sort((one, other) => one.from - other.from || one.entity - other.entity);
  }
}
