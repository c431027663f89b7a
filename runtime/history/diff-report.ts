import type { Writer } from '../protocol/descriptions.ts';
import type { Entity, Value } from '../values/value-type.ts';
import { valueIn } from './changes.ts';
import type { ChangeCursor, NamedChange } from './diff-cursor.ts';
import type { History } from './history.ts';

/** Where two runs first part. */
export interface Difference {
  readonly tick: number;
  /** The agent, or `undefined` for a shared board. */
  readonly entity: Entity | undefined;
  readonly key: string;
  /** What the key held in each run at that point: `undefined` if it was unset or not there. */
  readonly a: Value | undefined;
  readonly b: Value | undefined;
  /**
   * `value`: both runs changed the key, to different values. `extra`: only one made this change.
   * `order`: the other made it later in the tick. `ended`: the other had ended before this tick.
   */
  readonly reason: 'value' | 'extra' | 'order' | 'ended';
  /** The name of the agent or of the shared board. */
  readonly board: string;
  /** A variable's scopes, outermost first, or `undefined` for a key of a layout. */
  readonly scope: readonly string[] | undefined;
  /** Who made the change in each run; `undefined` in a run that did not make it here. */
  readonly writerA: Pick<Writer, 'kind' | 'name'> | undefined;
  readonly writerB: Pick<Writer, 'kind' | 'name'> | undefined;
}

/** A run, at its first change that the other does not share. */
interface Side {
  readonly history: History;
  readonly cursor: ChangeCursor;
}

type Outcome = Partial<Pick<NamedChange, 'value' | 'writer'>>;

export function explain(a: Side, b: Side): Difference {
  const tick = Math.min(a.cursor.tick, b.cursor.tick);
  if (a.cursor.tick === b.cursor.tick && a.cursor.hasKeyOf(b.cursor)) {
    const change = a.cursor.describe();
    return report(tick, 'value', change, change, b.cursor.describe());
  }

  // An extra change pushes the next one back, so the one to name is that which the other run lacks.
  const aIsExtra = a.cursor.tick === tick && !comesLater(a.cursor, b.cursor);
  const bIsExtra = b.cursor.tick === tick && !comesLater(b.cursor, a.cursor);
  const [maker, other] = aIsExtra || !bIsExtra ? [a, b] : [b, a];
  const change = maker.cursor.describe();
  const hasEnded = tick > other.history.lastTick;
  const reason = hasEnded ? 'ended' : aIsExtra || bIsExtra ? 'extra' : 'order';
  const held: Outcome = { value: heldValue(other, change, tick) };
  return maker === a
    ? report(tick, reason, change, change, held)
    : report(tick, reason, change, held, change);
}

/** Whether the other run makes the same change in the rest of the tick. */
function comesLater(change: ChangeCursor, other: ChangeCursor): boolean {
  if (other.tick !== change.tick) return false;
  for (const ahead = other.fork(); ahead.tick === change.tick; ahead.advance()) {
    if (ahead.hasWordsOf(change) && ahead.hasKeyOf(change) && ahead.hasTypeOf(change)) return true;
  }
  return false;
}

function heldValue(
  side: Side,
  { board, owner, key }: NamedChange,
  tick: number,
): Value | undefined {
  const { history, cursor } = side;
  const subject = board.role === 'shared' ? board.name : owner.entity;
  const path = board.role === 'variable' ? [...board.scope, key] : key;
  if (cursor.tick === tick) return valueIn(cursor.segment, subject, path, cursor.at);
  const place = history.placeOf(tick);
  return place && valueIn(place.segments.at(-1)!, subject, path, place.end);
}

function report(
  tick: number,
  reason: Difference['reason'],
  { board, owner, key }: NamedChange,
  a: Outcome,
  b: Outcome,
): Difference {
  return {
    tick,
    entity: board.role === 'shared' ? undefined : owner.entity,
    key,
    a: a.value,
    b: b.value,
    reason,
    board: owner.name,
    scope: board.role === 'variable' ? board.scope : undefined,
    writerA: a.writer,
    writerB: b.writer,
  };
}
