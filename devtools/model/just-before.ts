import type { History } from '../../runtime/history/history.ts';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import type { TraceEvent } from '../../runtime/history/trace-event.ts';
import type { BoardInfo } from '../../runtime/protocol/world-view.ts';
import type { WriteEvent } from './event-text.ts';
import { isFailure } from './event-topic.ts';

/** How many of an agent's events are read for something that has only just happened. */
const RECENT = 200;

function* recentEvents(moment: MomentView, { serial }: BoardInfo): Generator<TraceEvent> {
  let left = RECENT;
  for (const event of moment.events(serial)) {
    if (left-- === 0) return;
    yield event;
  }
}

/** The recent end of an action of this name, or with none, of whatever the agent was doing. */
export function lastEndOf(
  moment: MomentView,
  agent: BoardInfo,
  action?: string,
): TraceEvent | undefined {
  for (const event of recentEvents(moment, agent)) {
    if (event.type === 'action-ended' && event.action === (action ?? event.action)) return event;
    if (event.type === 'doing' && action === undefined) return event;
  }
  return undefined;
}

/**
 * The last change of each of an agent's keys on an event's tick or the one before. These are not
 * causes: reads are not recorded.
 */
export function changesJustBefore(history: History, event: TraceEvent): WriteEvent[] {
  const moment = history.after(event.id);
  if (moment === undefined || event.board === undefined) return [];
  const changes = new Map<string, WriteEvent>();
  for (const earlier of recentEvents(moment, event.board)) {
    if (earlier.tick < event.tick - 1) break;
    if (earlier.type !== 'write' || !earlier.changed || earlier.board.role !== 'agent') continue;
    if (!changes.has(earlier.key.name)) changes.set(earlier.key.name, earlier);
  }
  return [...changes.values()];
}

/** For a failed action, the agent's other failures on that tick: mostly those of its children. */
export function failuresJustBefore(history: History, event: TraceEvent): TraceEvent[] {
  const moment = isFailure(event) ? history.after(event.id) : undefined;
  if (moment === undefined) return [];
  const failures: TraceEvent[] = [];
  for (const earlier of recentEvents(moment, event.board!)) {
    if (earlier.tick < event.tick) break;
    if (earlier.id < event.id && isFailure(earlier)) failures.push(earlier);
  }
  return failures;
}
