import type { MomentView } from '../../runtime/history/moment-view.ts';
import type { TraceEvent } from '../../runtime/history/trace-event.ts';
import type { WhyStep } from '../../runtime/history/why.ts';
import type { Writer } from '../../runtime/protocol/descriptions.ts';
import { formatNumber } from '../../runtime/protocol/format-value.ts';
import type { BoardInfo, WorldView } from '../../runtime/protocol/world-view.ts';
import { ownerOf } from './event-query.ts';
import {
  isPlainCode,
  keyName,
  observersText,
  phrasesOf,
  roleOf,
  writePhrases,
  writerText,
} from './event-text.ts';
import { name, type Phrase } from './phrase.ts';

/** A step of a chain as a sentence. */
export function stepPhrases({ is, event }: WhyStep, world: WorldView): Phrase[] {
  if (is === 'event')
    return event.type === 'write' ? writePhrases(event, world) : phrasesOf(event, world);
  return [...writerPhrases(event.writer), ...deedPhrases(event)];
}

export function writerPhrases(writer: Writer): Phrase[] {
  if (writer.kind === 'debugger') return ['An edit in the debugger'];
  if (isPlainCode(writer)) return ['Game code'];
  const role = writer.kind === 'game' ? 'game code' : roleOf(writer);
  return [`${role[0].toUpperCase()}${role.slice(1)} `, name(writer.name)];
}

function deedPhrases(event: TraceEvent): Phrase[] {
  switch (event.type) {
    case 'write':
      return [event.value === undefined ? ' cleared ' : ' wrote ', keyName(event.key)];
    case 'action-started':
      return [' started ', name(event.action)];
    case 'action-ended':
      return [' aborted ', name(event.action)];
    case 'doing':
      return [' changed what it is doing'];
    case 'posted':
      return [' posted it'];
    default:
      return [' was running'];
  }
}

/** The lesser facts of a step. `owner` is the board that the question is about. */
export function stepFacts(
  { is, event }: WhyStep,
  world: MomentView,
  owner: BoardInfo | undefined,
): string[] {
  const { writer } = event;
  if (is === 'writer') {
    const every = writer.sensor?.interval
      ? [`every ${formatNumber(writer.sensor.interval)} s`]
      : [];
    return writer.sensor ? [writer.sensor.kind, ...every] : [];
  }
  const whose = ownerOf(event, world);
  const facts = whose && whose.serial !== owner?.serial ? [`on ${whose.name}`] : [];
  if (event.type === 'write') {
    if (writer.kind === 'action' || writer.kind === 'observer')
      facts.push(`by ${writerText(writer)}`);
    if (event.changed)
      facts.push(
        event.told.length > 0
          ? `observers told: ${observersText(event.told)}`
          : 'no observer was told',
      );
  }
  const isOutermost = isPlainCode(writer) && event.trigger === undefined;
  if (isOutermost && event.type === 'action-started') facts.push('run by no other action');
  if (isOutermost && event.type === 'action-ended' && event.outcome === 'aborted')
    facts.push('no cause is recorded');
  return facts;
}
