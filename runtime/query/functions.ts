import { vector3, type Vector3 } from '../values/vector.ts';
import { ConditionError } from './condition-error.ts';
import {
  EntityBox,
  expectSort,
  isPoint,
  type ConditionView,
  type Operand,
  type Result,
} from './operand.ts';
import { arithmetic, mapNumber, type Outcome } from './operators.ts';
import type { Reference } from './reference.ts';

export interface Callable {
  /** A call of it, as completions and errors show it. */
  readonly usage: string;
  readonly fewest: number;
  readonly most: number;
  compile(operands: readonly Operand[], name: string): Outcome;
}

/** A name is a function only where it is called, so a key may be named after one. */
export const FUNCTIONS: ReadonlyMap<string, Callable> = new Map([
  ['isSet', unary('isSet(key)', isSet)],
  ['changed', unary('changed(key)', changed)],
  ['distance', { usage: 'distance(place, from?)', fewest: 1, most: 2, compile: distance }],
  ['doing', { usage: 'doing("action"?)', fewest: 0, most: 1, compile: doing }],
  ['isGone', unary('isGone(entity)', isGone)],
  ['isNaN', unary('isNaN(value)', isNotANumber)],
  ['length', unary('length(vector)', length)],
  ['abs', unary('abs(number)', mapNumber(Math.abs))],
  ['min', binary('min(a, b)', arithmetic(Math.min))],
  ['max', binary('max(a, b)', arithmetic(Math.max))],
]);

function unary(usage: string, compile: (one: Operand, name: string) => Outcome): Callable {
  return { usage, fewest: 1, most: 1, compile: ([one], name) => compile(one, name) };
}

function binary(usage: string, compile: ReturnType<typeof arithmetic>): Callable {
  return { usage, fewest: 2, most: 2, compile: ([one, other], name) => compile(one, other, name) };
}

function referenceOf(operand: Operand, name: string): Reference {
  if (operand.reference !== undefined) return operand.reference;
  throw new ConditionError(`${name} needs a key, with no quotes: ${name}(target).`, operand);
}

function isSet(key: Operand, name: string): Outcome {
  const reference = referenceOf(key, name);
  return { sorts: ['bool'], read: (view, agent) => reference.isSet(view, agent) };
}

function changed(key: Operand, name: string): Outcome {
  const reference = referenceOf(key, name);
  return { sorts: ['bool'], read: (view, agent) => reference.changed(view, agent) };
}

function doing([action]: readonly (Operand | undefined)[], name: string): Outcome {
  if (action === undefined) return { sorts: ['text'], read: (view, agent) => view.doingOf(agent) };
  expectSort(action, ['text'], name);
  return {
    sorts: ['bool'],
    read(view, agent) {
      const wanted = action.read(view, agent);
      return typeof wanted === 'string' && view.isDoing(agent, wanted);
    },
  };
}

function distance(places: readonly Operand[], name: string): Outcome {
  for (const place of places) expectSort(place, ['vector', 'entity'], name);
  const self = new EntityBox();
  const here = vector3();
  const there = vector3();
  return {
    sorts: ['number'],
    read(view, agent) {
      const to = pointOf(view, places[0].read(view, agent), there);
      self.id = agent.entity;
      const from =
        to && pointOf(view, places.length > 1 ? places[1].read(view, agent) : self, here);
      return from && lengthOf(to.x - from.x, to.y - from.y, to.z - from.z);
    },
  };
}

function pointOf(view: ConditionView, place: Result, out: Vector3): Vector3 | undefined {
  if (place instanceof EntityBox) return view.positionOf(place.id, out) ? out : undefined;
  return isPoint(place) ? place : undefined;
}

function length(vector: Operand, name: string): Outcome {
  expectSort(vector, ['vector'], name);
  return {
    sorts: ['number'],
    read(view, agent) {
      const value = vector.read(view, agent);
      return isPoint(value) ? lengthOf(value.x, value.y, value.z) : undefined;
    },
  };
}

function lengthOf(x: number, y: number, z: number): number {
  return Math.sqrt(x * x + y * y + z * z);
}

function isGone(entity: Operand, name: string): Outcome {
  expectSort(entity, ['entity'], name);
  return {
    sorts: ['bool'],
    read(view, agent) {
      const value = entity.read(view, agent);
      return value instanceof EntityBox && view.isGone(value.id);
    },
  };
}

function isNotANumber(operand: Operand, name: string): Outcome {
  expectSort(operand, ['number', 'vector'], name);
  return {
    sorts: ['bool'],
    read(view, agent) {
      const value = operand.read(view, agent);
      return Number.isNaN(isPoint(value) ? lengthOf(value.x, value.y, value.z) : value);
    },
  };
}
