import type { Writer } from '../protocol/descriptions.ts';
import type { Segment } from './segment.ts';
import { effectsOf, eventById, toldOf } from './event-links.ts';
import type { EventId, TraceEvent } from './trace-event.ts';

/** One link of a chain of causes. */
export interface WhyStep {
  /** `writer` stands for the sensor, game code or edit that made `event`, where the chain begins. */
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
}

const MOST_STEPS = 64;

/** Undefined if no such event is held. */
export function whyOf(segments: readonly Segment[], id: EventId): Why | undefined {
  const subject = eventById(segments, id);
  if (subject === undefined) return undefined;

  const steps: WhyStep[] = [];
  const add = (event: TraceEvent, role: WhyStep['role'], is: WhyStep['is'] = 'event'): void => {
    const writer = actionOf(event) ?? event.writer;
    const stack = event.stack ?? segments[0].dictionary.sites.get(writer);
    steps.push({ is, event, role, writer, stack });
  };

  const effects = effectsOf(segments, subject, MOST_STEPS);
  for (const effect of effects.reverse()) add(effect, 'effect');

  let event = subject;
  add(subject, 'subject');
  for (let count = 0; event.trigger !== undefined && count < MOST_STEPS; count++) {
    const trigger = eventById(segments, event.trigger);
    if (trigger === undefined || trigger.id >= event.id) return { steps, cut: true };
    // An observer's own events point straight at the write that it was told of.
    const told = event.type === 'observer-told' ? undefined : toldOf(segments, trigger, event);
    if (told !== undefined) add(told, 'cause');
    add((event = trigger), 'cause');
  }
  if (event.trigger !== undefined || event.writer.kind === 'action') return { steps, cut: true };
  if (event.type === 'write') add(event, 'cause', 'writer');
  return { steps, cut: false };
}

function actionOf(event: TraceEvent): Writer | undefined {
  return event.type === 'action-started' || event.type === 'action-ended' ? event.actor : undefined;
}
