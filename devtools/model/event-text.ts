import type { SensorRun, TraceEvent } from '../../runtime/history/trace-event.ts';
import { decisionOf } from '../../runtime/protocol/decisions/decision.ts';
import type { Writer } from '../../runtime/protocol/descriptions.ts';
import { formatNumber, formatValue } from '../../runtime/protocol/format-value.ts';
import type { Detail, KeyInfo, WorldView } from '../../runtime/protocol/world-view.ts';
import type { Value, ValueType } from '../../runtime/values/value-type.ts';
import type { Vector3 } from '../../runtime/values/vector.ts';
import { decisionPhrases } from './decisions/decision-text.ts';
import { groupBy } from './group-by.ts';
import { exactText } from './parse-value.ts';
import { bad, name, quiet, type Phrase } from './phrase.ts';

export type WriteEvent = Extract<TraceEvent, { type: 'write' }>;

export const keyName = (key: KeyInfo): Phrase => ({ text: key.name, style: key.type });

/** What sort of writer it is, in a word or two. */
export function roleOf({ kind, sensor }: Writer): string {
  return sensor?.kind.startsWith('global') ? 'global sensor' : kind;
}

/** Game code that `writingAs` gave no name. */
export function isPlainCode({ kind, name }: Writer): boolean {
  return kind === 'game' && name === 'game';
}

export function writerText(writer: Writer): string {
  if (writer.kind === 'debugger') return 'the debugger';
  if (isPlainCode(writer)) return 'game code';
  return `${roleOf(writer)} ${writer.name}`;
}

export function plainText(phrases: readonly Phrase[]): string {
  return phrases.map((phrase) => (typeof phrase === 'string' ? phrase : phrase.text)).join('');
}

export function entityText(entity: number, world: WorldView): string {
  return formatValue('entity', entity, world.nameOf(entity));
}

/** An event as a sentence. */
export function phrasesOf(event: TraceEvent, world: WorldView): Phrase[] {
  const by = quiet(` by ${writerText(event.writer)}`);
  switch (event.type) {
    case 'write':
      return [...writePhrases(event, world), by, ...(event.changed ? reach(event) : [])];
    case 'unset-read':
      return [keyName(event.key), bad(' was read while unset'), by];
    case 'blocked':
      return [keyName(event.key), ' is frozen, so a write', by, ' was blocked'];
    case 'observer-told':
      return ['Observer ', name(event.observer), ' was told that ', keyName(event.key), ' changed'];
    case 'observer-added':
      return ['Observer ', name(event.observer), ' added to ', keyName(event.key)];
    case 'observer-removed':
      return ['Observer ', name(event.observer), ' removed from ', keyName(event.key)];
    case 'sensor-pass':
      return [event.board === undefined ? 'Global sensors' : 'Sensors', ...passPhrases(event.runs)];
    case 'action-started':
      return [name(event.action), ' started'];
    case 'action-ended':
      return event.outcome === 'failed'
        ? [name(event.action), bad(` failed${event.reason && `: ${event.reason}`}`)]
        : [name(event.action), ` ${event.outcome}`];
    case 'doing':
      return event.doing === undefined ? ['Now doing nothing'] : ['Now doing ', name(event.doing)];
    case 'added':
    case 'removed':
    case 'reloaded':
      return [name(event.board.name), ` was ${event.type}`];
    case 'posted':
      return ['A write was posted to ', name(event.board.name), by];
    case 'detail':
      return detailPhrases(event.detail, event.ended, world);
    case 'note':
      return ['Note: ', name(event.text)];
    case 'error':
      return [bad(`Error: ${event.text}`)];
    case 'refused':
      return [bad('Write'), by, bad(` refused: ${event.text}`)];
  }
}

/** What a write did to its key. */
export function writePhrases(event: WriteEvent, world: WorldView): Phrase[] {
  const { key, board } = event;
  const scope = board.scope.length > 0 ? [quiet(`${board.scope.join(' › ')} › `)] : [];
  return event.changed
    ? [...scope, keyName(key), quiet(': '), ...changePhrases(event, world)]
    : [...scope, keyName(key), quiet(' stays '), valuePhrase(key, event.value, world)];
}

function passPhrases(runs: readonly SensorRun[]): Phrase[] {
  const [busy, idle] = [true, false].map((wanted) =>
    runs.flatMap(({ sensor, changed }) => (changed === wanted ? sensor.name : [])).join(', '),
  );
  if (busy === '') return [' ran and changed nothing: ', quiet(idle)];
  return [' ran: ', name(busy), ' made a change', quiet(idle && `; ${idle} did not`)];
}

export function valuePhrase({ type }: KeyInfo, value: Value | undefined, world: WorldView): Phrase {
  const isEntity = type === 'entity' && typeof value === 'number';
  const text = isEntity ? entityText(value, world) : formatValue(type, value);
  return { text, style: value === undefined ? 'unset' : 'code' };
}

/** A change too small for the usual digits gets as many as it takes to show. */
function changePhrases({ key, previous, value }: WriteEvent, world: WorldView): Phrase[] {
  let ends = [previous, value].map((end) => valuePhrase(key, end, world));
  const looksUnchanged = (): boolean => plainText([ends[0]]) === plainText([ends[1]]);
  for (const decimals of [4, 8, 17]) {
    if (!looksUnchanged()) break;
    ends = [previous, value].map((end) => ({
      text: finerText(key.type, end, decimals),
      style: 'code',
    }));
  }
  return [ends[0], quiet(' → '), ends[1]];
}

function finerText(type: ValueType, value: Value | undefined, decimals: number): string {
  if (type !== 'float' && type !== 'vector3') return exactText(type, value);
  const numbers = type === 'float' ? [value as number] : Object.values(value as Vector3);
  return numbers.map((number: number) => Number(number.toFixed(decimals))).join(', ');
}

/** Whom a write reached. On a shared board, reaching nobody is worth saying too. */
function reach({ told, board }: WriteEvent): Phrase[] {
  if (told.length > 0) return [quiet(', told '), observersText(told)];
  return board.role === 'shared' ? [quiet(', told no observer')] : [];
}

/** Observers' labels. Many agents may observe one shared key under the same label. */
export function observersText(labels: readonly string[]): string {
  return [...groupBy(labels, (label) => label)]
    .map(([label, { length }]) => (length === 1 ? label : `${label} ×${length}`))
    .join(', ');
}

function detailPhrases(detail: Detail, ended: boolean, world: WorldView): Phrase[] {
  const decision = decisionOf(detail);
  if (decision) return ended ? [name(decision.name), ' was put away'] : decisionPhrases(decision);
  const subject = detail.subjectIsEntity ? [' of ', name(entityText(detail.subject, world))] : [];
  if (ended) return [detail.schema, ...subject, ' ended'];
  const fields = Object.entries(detail.fields);
  const choices = fields.flatMap(([, value]) => (typeof value === 'string' ? value : []));
  const numbers = fields.flatMap(([field, value]) =>
    typeof value === 'number' ? `${field} ${formatNumber(value, 1)}` : [],
  );
  return [detail.schema, ...subject, `: ${choices.join(', ')} `, quiet(numbers.join(', '))];
}
