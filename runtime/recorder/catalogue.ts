import CRC32 from 'crc-32';
import { actionSites } from '../agents/action-sites.ts';
import type { AnyAction } from '../agents/action.ts';
import type { DetailSchema } from '../agents/details.ts';
import type { Kind } from '../agents/kind.ts';
import type { BoundSensor } from '../agents/sensor.ts';
import type { Layout } from '../board/layout.ts';
import type { Description, ShapeDescription, Writer } from '../protocol/descriptions.ts';
import { KeyField, MAX_DESCRIPTION_TEXT, MAX_DESCRIPTIONS } from '../protocol/events.ts';
import type { KeyInfo } from '../protocol/world-view.ts';
import { clip } from './tape.ts';

// Numbers for writers, shapes and detail schemas. They hold for the whole program, because a sensor
// caches its number and may serve several systems. Equal descriptions share a number, so a hot
// reload adds none, and only text is kept, so nothing of an old module is.

/** Stands for all that comes once the numbers have run out. A recorder stops when it meets it. */
export const NO_NUMBER: number = MAX_DESCRIPTIONS;

/** What a dev server adds to a module's address at each hot update, and so to every stack. */
const UPDATE_STAMP = /[?&]t=\d+(?=:\d)/g;

const texts: string[] = [''];
const numbers = new Map<string, number>();
let textLength = 0;

/** Past half of either limit, a game that makes up names for its writers gets one for the rest. */
function isCrowded(): boolean {
  return texts.length >= MAX_DESCRIPTIONS / 2 || textLength >= MAX_DESCRIPTION_TEXT / 2;
}

function numberOf(description: Description): number {
  const text = JSON.stringify(description);
  const identity = description.is === 'detail' ? text.replace(UPDATE_STAMP, '') : text;
  let number = numbers.get(identity);
  if (number === undefined) {
    const isFull = texts.length === NO_NUMBER || textLength + text.length > MAX_DESCRIPTION_TEXT;
    if (isFull) return NO_NUMBER;
    number = texts.push(text) - 1;
    textLength += text.length;
    numbers.set(identity, number);
  }
  return number;
}

export function descriptionText(number: number): string {
  return texts[number];
}

type NamedKind = Exclude<Writer['kind'], 'sensor'>;

const named: Record<NamedKind, Map<string, number>> = {
  game: new Map(),
  action: new Map(),
  observer: new Map(),
  debugger: new Map(),
};

const made = new WeakMap<AnyAction, number>();

export function writerNumber(kind: NamedKind, name: string): number {
  let number = named[kind].get(name);
  if (number !== undefined) return number;
  if (isCrowded()) return numberOf({ is: 'writer', kind, name: '(too many names)' });
  number = numberOf({ is: 'writer', kind, name: clip(String(name)) });
  named[kind].set(name, number);
  return number;
}

// The first number, which is GAME_WRITER.
writerNumber('game', 'game');

export const editWriter: number = writerNumber('debugger', 'edit');

/** The stack that stands for each writer. The newest wins, since a hot reload moves lines. */
export const sites = { byWriter: new Map<number, string>(), revision: 0 };

/** Gives the writer's number back. */
export function noteSite(writer: number, stack: string | undefined): number {
  if (stack === undefined || sites.byWriter.get(writer) === stack) return writer;
  sites.byWriter.set(writer, stack);
  sites.revision++;
  return writer;
}

export function actionNumber(action: AnyAction): number {
  const site = actionSites.get(action);
  if (site?.how !== 'made' || isCrowded()) {
    return noteSite(writerNumber('action', action.name), site?.stack);
  }
  let number = made.get(action);
  if (number === undefined) {
    const variant = CRC32.str(site.stack.replace(UPDATE_STAMP, ''));
    made.set(
      action,
      (number = numberOf({ is: 'writer', kind: 'action', name: clip(action.name), variant })),
    );
  }
  return noteSite(number, site.stack);
}

export function stackNumber(text: string): number {
  return numberOf({ is: 'stack', text: isCrowded() ? '' : text });
}

export function sensorNumber(sensor: BoundSensor, kindName: string): number {
  const { kind, name, keys } = sensor;
  // JSON has no Infinity.
  const interval = Math.min(sensor.interval, Number.MAX_VALUE);
  sensor.traceId ||= numberOf({
    is: 'writer',
    kind: 'sensor',
    name: clip(String(name)),
    sensor: { kind, keys: keys.map((key) => key.name), interval, of: kindName },
  });
  return noteSite(sensor.traceId, sensor.site);
}

export interface Shape {
  readonly number: number;
  readonly keys: readonly KeyInfo[];
  readonly sensors: readonly number[];
  /** For each key: its word in a row × 8, plus 4 if it is an entity, plus its width. */
  readonly places: Int32Array;
  /** How many words the keys take in a board event. */
  readonly keyWords: number;
}

const shapes = new WeakMap<Kind | Layout, Shape>();

export function shapeOf(role: ShapeDescription['role'], layout: Layout, kind?: Kind): Shape {
  let shape = shapes.get(kind ?? layout);
  if (shape === undefined) {
    const keys = layout.list.map(({ name, type, range, direction }) => ({
      name,
      type,
      range: range && ([...range] as [number, number]),
      direction: direction ? true : undefined,
    }));
    const sensors = kind?.sensors?.all.map((sensor) => sensorNumber(sensor, kind.name)) ?? [];
    const number = numberOf({ is: 'shape', role, kind: kind?.name ?? '', keys, sensors });
    const places = Int32Array.from(layout.list, ({ word, type, width }) => {
      return word * 8 + (type === 'entity' ? 4 : 0) + width;
    });
    const keyWords = layout.list.reduce((sum, { width }) => sum + KeyField.value + width, 0);
    shapes.set(kind ?? layout, (shape = { number, keys, sensors, places, keyWords }));
  }
  return shape;
}

const schemas = new WeakMap<DetailSchema, number>();

export function schemaNumber(schema: DetailSchema): number {
  let number = schemas.get(schema);
  if (number === undefined) {
    const fields = schema.fields.map(({ name, choices }) => ({ name, choices: choices?.slice() }));
    const { name, subject, definition } = schema;
    number = numberOf({ is: 'detail', name, subject, definition, fields });
    schemas.set(schema, number);
  }
  return number;
}
