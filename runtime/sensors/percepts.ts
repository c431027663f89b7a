import type { Entity } from '../values/value-type.ts';
import type { Sense } from './perception-details.ts';
import { Point } from '../agents/point.ts';

/** What one sense knows of one thing. */
export class Percept {
  readonly sense: Sense;
  /** Null for a noise that no entity made. */
  entity: Entity | null = null;
  /** False once it is only remembered. */
  perceived = false;
  readonly position: Point = new Point();
  /** The `ai.time` at which it was at that position. */
  time = 0;
  /** The agent's turn on which it was last perceived. */
  turn = 0;
  /** Where and when sight noticed it, which is all that the trace holds while it stays in sight. */
  readonly noticedAt: Point = new Point();
  noticedTime = 0;

  constructor(sense: Sense) {
    this.sense = sense;
  }

  get inSight(): boolean {
    return this.perceived && this.sense === 'sight';
  }
}

/** Of two percepts of one thing, the one that says more about where it is. The first wins a tie. */
export function fresher(one: Percept | undefined, other: Percept | undefined): Percept | undefined {
  if (one === undefined || other === undefined) return one ?? other;
  if (one.perceived !== other.perceived) return one.perceived ? one : other;
  if (one.inSight || other.inSight) return one.inSight ? one : other;
  return other.time > one.time ? other : one;
}

/**
 * Percepts, sorted by entity. Those past `size` are spares, so that things come and go with no
 * garbage, which a map would make.
 */
export class Percepts {
  readonly list: Percept[] = [];
  size = 0;
  readonly #sense: Sense;

  constructor(sense: Sense) {
    this.#sense = sense;
  }

  get(entity: Entity): Percept | undefined {
    const at = this.#placeOf(entity);
    return at < this.size && this.list[at].entity === entity ? this.list[at] : undefined;
  }

  /** The entity's percept, made if need be. Null always makes one, at the end. */
  take(entity: Entity | null): Percept {
    const { list } = this;
    const at = entity === null ? this.size : this.#placeOf(entity);
    if (at < this.size && list[at].entity === entity) return list[at];
    const percept = (list[this.size] ??= new Percept(this.#sense));
    for (let to = this.size++; to > at; to--) list[to] = list[to - 1];
    list[at] = percept;
    percept.entity = entity;
    percept.perceived = false;
    return percept;
  }

  removeAt(at: number): void {
    const { list } = this;
    const spare = list[at];
    this.size--;
    for (let to = at; to < this.size; to++) list[to] = list[to + 1];
    list[this.size] = spare;
  }

  #placeOf(entity: Entity): number {
    let low = 0;
    let high = this.size;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.list[middle].entity! < entity) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
