import type { Writer } from '../protocol/descriptions.ts';
import { effectsOf, endBefore, eventById, parentAbortOf, toldOf } from './event-links.ts';
import type { Segment } from './segment.ts';
import type { EventId, TraceEvent } from './trace-event.ts';

/** One link of a chain of causes. */
export interface WhyStep {
  /** `writer` stands for the sensor, action, game code or edit that made `event`. */
  readonly is: 'event' | 'writer';
  readonly event: TraceEvent;
  /** Whether it led to the event asked about, is that event, or was set off by it. */
  readonly role: 'cause' | 'subject' | 'effect';
  /** Whose line in the source this step links to. */
  readonly writer: Writer;
  /** The stack that holds that line: the write's own if it was captured, or else the writer's. */
  readonly stack: string | undefined;
}

/** The recorded causes of an event, and what it set off. */
export interface Why {
  /** Newest first. */
  readonly steps: readonly WhyStep[];
  /** True if the chain goes on into a part of the run that is no longer held. */
  readonly cut: boolean;
  /** True if there were more causes or more effects than the 64 of each that are listed. */
  readonly shortened: boolean;
  /** For the start of an action: why the one that the agent ran before it ended. */
  readonly replaced?: Why;
}

const MOST_STEPS = 64;

/** Undefined if no such event is held. */
export function whyOf(segments: readonly Segment[], id: EventId): Why | undefined {
  const subject = eventById(segments, id);
  if (subject === undefined) return undefined;

  const effects = effectsOf(segments, subject, MOST_STEPS + 1);
  const steps = effects.slice(0, MOST_STEPS).map((effect) => stepOf(segments, effect, 'effect'));
  steps.reverse().push(stepOf(segments, subject, 'subject'));
  const end = addCauses(segments, subject, steps);
  const ended = subject.type === 'action-started' ? endBefore(segments, subject) : undefined;
  return {
    steps,
    cut: end === 'cut',
    shortened: end === 'shortened' || effects.length > MOST_STEPS,
    replaced: ended && whyOf(segments, ended.id),
  };
}

function addCauses(
  segments: readonly Segment[],
  event: TraceEvent,
  steps: WhyStep[],
): 'whole' | 'cut' | 'shortened' {
  for (let count = 0; count < MOST_STEPS; count++) {
    const { writer, trigger } = event;
    let cause: TraceEvent | undefined;
    if (event.type === 'action-ended') {
      // It ended by itself. Whoever ran it only passed that on.
      if (event.outcome !== 'aborted') return 'whole';
      cause = parentAbortOf(segments, event);
    }
    if (cause === undefined) {
      cause =
        trigger === undefined || trigger >= event.id ? undefined : eventById(segments, trigger);
      // That an action runs is no cause of what it chose to do, so the chain names the action.
      const isChoice =
        writer.kind === 'action' &&
        isActivity(event) &&
        isStartOrLost(cause) &&
        !wasJustSetOff(segments, cause, event.tick);
      if (isChoice || (cause === undefined && isWorthNaming(event))) {
        steps.push(stepOf(segments, event, 'cause', 'writer'));
      }
      if (isChoice) return 'whole';
      if (cause === undefined)
        return trigger !== undefined || writer.kind === 'action' ? 'cut' : 'whole';
    }
    // An observer's own events point straight at the write that it was told of.
    const told = event.type === 'observer-told' ? undefined : toldOf(segments, cause, event);
    if (told !== undefined) steps.push(stepOf(segments, told, 'cause'));
    steps.push(stepOf(segments, cause, 'cause'));
    event = cause;
  }
  return 'shortened';
}

function isActivity({ type }: TraceEvent): boolean {
  return type === 'action-started' || type === 'action-ended';
}

/** Whether an action began on this tick for a recorded reason, which its first child then shares. */
function wasJustSetOff(
  segments: readonly Segment[],
  start: TraceEvent | undefined,
  tick: number,
): boolean {
  let event = start;
  while (event?.type === 'action-started' && event.tick === tick) {
    event = event.trigger! < event.id ? eventById(segments, event.trigger!) : undefined;
  }
  return !isStartOrLost(event);
}

function isStartOrLost(cause: TraceEvent | undefined): boolean {
  return cause === undefined || cause.type === 'action-started';
}

/** The engine's own work, such as starting a brain, is credited to game code with no name. */
function isWorthNaming({ type, writer, trigger }: TraceEvent): boolean {
  if (writer.kind === 'game' && writer.name === 'game') {
    return trigger === undefined && (type === 'write' || type === 'doing' || type === 'posted');
  }
  return type !== 'observer-told';
}

function stepOf(
  [{ dictionary }]: readonly Segment[],
  event: TraceEvent,
  role: WhyStep['role'],
  is: WhyStep['is'] = 'event',
): WhyStep {
  const writer = is === 'event' && 'actor' in event ? event.actor : event.writer;
  if (writer.kind === 'debugger') return { is, event, role, writer, stack: undefined };
  // A captured stack is the write's line, and the step before it then gives the writer's.
  const own = is === 'event' ? event.stack : undefined;
  return { is, event, role, writer, stack: own ?? dictionary.sites.get(writer) ?? event.stack };
}
