import type { TraceEvent } from '../../runtime/history/trace-event.ts';
import { isDecision } from '../../runtime/protocol/decisions/decision.ts';

/** The groups that the log's events are turned on and off by. */
export const EVENT_TOPICS = [
  'Writes',
  'Observers',
  'Sensors',
  'Actions',
  'Decisions',
  'Other',
  'Unchanged',
] as const;

export type EventTopic = (typeof EVENT_TOPICS)[number];

export function topicOf(event: TraceEvent): EventTopic {
  switch (event.type) {
    case 'write':
      return event.changed ? 'Writes' : 'Unchanged';
    case 'refused':
    case 'posted':
      return 'Writes';
    case 'sensor-pass':
      return event.runs.some((run) => run.changed) ? 'Sensors' : 'Unchanged';
    case 'observer-added':
    case 'observer-removed':
    case 'observer-told':
      return 'Observers';
    case 'action-started':
    case 'action-ended':
    case 'doing':
      return 'Actions';
    case 'detail':
      return isDecision(event.detail) ? 'Decisions' : 'Other';
    default:
      return 'Other';
  }
}

/** Whether something went wrong: a refused write, an error or a failed action. */
export function isTrouble(event: TraceEvent): boolean {
  return event.type === 'refused' || event.type === 'error' || isFailure(event);
}

export function isFailure(event: TraceEvent): boolean {
  return event.type === 'action-ended' && event.outcome === 'failed';
}
