import type { ShapeDescription } from '../protocol/descriptions.ts';
import type { BoardInfo } from '../protocol/world-view.ts';
import type { Segment } from './segment.ts';
import { infoOf } from './stored-board.ts';
import { countBelow } from './table.ts';

export interface RosterAt {
  readonly agents: readonly BoardInfo[];
  readonly shared: readonly BoardInfo[];
  /** The numbers of the sensors of every kind that has an agent. */
  readonly sensors: readonly number[];
}

const latest = new WeakMap<
  Segment,
  RosterAt & { readonly changes: number; readonly total: number }
>();

/** Who was there at an offset. Moments between which nobody came or went share the arrays. */
export function rosterAt(segment: Segment, end: number): RosterAt {
  const changes = countBelow(segment.rosterChanges, end);
  const known = latest.get(segment);
  // A name that comes late also holds for earlier ticks, so later changes count too.
  const total = segment.rosterChanges.length;
  if (known?.changes === changes && known.total === total) return known;

  const lists: Record<'agent' | 'shared', BoardInfo[]> = { agent: [], shared: [] };
  const shapes = new Set<ShapeDescription>();
  for (const board of segment.boards) {
    const form = board.formAt(end);
    if (form.shape.role === 'variable' || !board.existsAt(end)) continue;
    lists[form.shape.role].push(infoOf(segment, form));
    shapes.add(form.shape);
  }
  const sensors = [...new Set([...shapes].flatMap((shape) => shape.sensors))];
  const roster = { agents: lists.agent, shared: lists.shared, sensors, changes, total };
  latest.set(segment, roster);
  return roster;
}
