import type { AnyAction } from '../../agents/action.ts';
import type { Agent } from '../../agents/agent.ts';
import type { DetailSchema } from '../../agents/details.ts';
import type { Key } from '../../board/key.ts';
import { describe, messageOf } from '../../values/describe.ts';
import { numbered, type Repertoire } from '../decider.ts';
import { boardOf, oneLayout, type KeySource } from '../key-source.ts';
import {
  FACTOR_FIELDS,
  OPTION_FIELDS,
  UTILITY_FIELDS,
  UTILITY_SCHEMA,
  type UtilityDefinition,
} from '../utility-details.ts';
import type { Factor } from './factor.ts';
import type { Option } from './options.ts';

// Places in a table, and among the fields of one option or factor. See utility-details.ts.
export const CHOSEN = 2;
export const COMMITTED = 3;
export const FIRST_OPTION = 4;
export const READY_AT = 1;
export const LUCK = 2;
export const OPTION_WIDTH = 3;
export const FACTOR = 1;
export const FACTOR_WIDTH = 2;

export interface Rules {
  readonly pick: UtilityDefinition['pick'];
  readonly commitment: number;
  readonly interval: number;
}

const cell = /* @__PURE__ */ new Float64Array(1);

/** What all agents of a utility set share, and the arithmetic of its scores. */
export class Scorer implements Repertoire {
  readonly schema: DetailSchema;
  readonly actions: readonly AnyAction[];
  readonly sources: readonly KeySource[];
  readonly options: readonly Option[];
  readonly factors: readonly Factor[];
  readonly rules: Rules;
  readonly decidesAlways: boolean;
  /** The decision that is being made, for whichever agent that is. */
  readonly table: Float64Array;
  /** Where the factors start in a table. */
  readonly firstFactor: number;

  constructor(name: string, options: readonly Option[], rules: Rules) {
    const factors = options.flatMap((option) => option.factors);
    const checkLayout = oneLayout();
    for (const [index, factor] of factors.entries()) {
      const first = factors.findIndex(({ sensor }) => sensor === factor.sensor);
      if (factor.source !== undefined) checkLayout(factor.source, `The ${factor.title}`);
      else if (first < index) factor.twin = first;
    }
    const definition: UtilityDefinition = {
      name,
      ...rules,
      options: options.map((option) => option.definition),
    };
    const fields = [
      ...UTILITY_FIELDS,
      ...numbered(OPTION_FIELDS, options.length),
      ...numbered(FACTOR_FIELDS, factors.length),
    ];
    const text = JSON.stringify(definition);
    this.schema = { name: UTILITY_SCHEMA, subject: 'number', fields, definition: text };
    this.actions = options.map((option) => option.action);
    this.sources = factors.flatMap((factor) => factor.source ?? []);
    this.options = options;
    this.factors = factors;
    this.rules = rules;
    this.decidesAlways = rules.interval === 0;
    this.table = new Float64Array(fields.length);
    for (const place of options.keys()) this.table[FIRST_OPTION + place * OPTION_WIDTH + LUCK] = 1;
    this.firstFactor = FIRST_OPTION + options.length * OPTION_WIDTH;
  }

  /**
   * Fills in the inputs, the factors and the scores. Gives a hash of which factors veto. It is one
   * function, so that no double crosses a call.
   */
  score(agent: Agent): number {
    const { options, table } = this;
    const { board: own } = agent;
    let at = this.firstFactor;
    let vetoes = 0;

    for (let place = 0; place < options.length; place++) {
      const option = options[place];
      const { factors, isEven } = option;
      const count = factors.length;
      let product = 1;
      for (let index = 0; index < count; index++, at += FACTOR_WIDTH) {
        const factor = factors[index];
        const { floatKey, shared } = factor;
        let x = Number.NaN;
        if (floatKey === undefined) {
          this.#read(agent, factor);
          x = cell[0];
        } else {
          const board = shared === undefined ? own : shared.board;
          x = board.getFloat(floatKey);
          // An unset key reads as 0, so only then is there anything to ask.
          if (x === 0 && !board.isSet(floatKey)) x = Number.NaN;
        }
        table[at] = x;

        if (Number.isNaN(x)) x = factor.fallback;
        if (factor.isPlain) {
          x = (x - factor.low) / factor.span;
        } else if (!Number.isNaN(x)) {
          x = (x - factor.low) / factor.span;
          if (factor.isClamped) x = x > 0 ? (x < 1 ? x : 1) : 0;
          cell[0] = x;
          if (factor.bend === undefined) applyCurve(factor);
          else factor.bend(cell);
          x = cell[0];
        }
        x = x > 0 ? (x < 1 ? x : 1) : 0;
        table[at + FACTOR] = x;
        if (x === 0) vetoes = mix(vetoes, at);
        if (isEven && count <= 2) product *= x;
        else product *= x === 0 ? 0 : x ** (factor.weight / option.total);
      }
      if (isEven && count === 2) product = Math.sqrt(product);
      table[FIRST_OPTION + place * OPTION_WIDTH] = option.weight * product;
    }
    return vetoes;
  }

  /** Leaves an input that is no float key in the cell, as NaN if it is unset. */
  #read(agent: Agent, factor: Factor): void {
    const { source, condition, twin } = factor;
    if (condition !== undefined) cell[0] = condition.test(agent) ? 1 : 0;
    else if (source !== undefined) readKey(agent, source);
    else if (twin >= 0) cell[0] = this.table[this.firstFactor + twin * FACTOR_WIDTH];
    else askSensor(agent, factor);
  }
}

/** Adds a place to a hash, which stays small enough never to be boxed. */
export function mix(hash: number, place: number): number {
  return (Math.imul(hash, 0x0100_0193) + place) & 0x3fff_ffff;
}

function readKey(agent: Agent, source: KeySource): void {
  const board = boardOf(agent, source);
  const { key } = source;
  if (!board.isSet(key)) cell[0] = Number.NaN;
  else if (key.type === 'int') cell[0] = board.getInt(key as Key<'int'>);
  else if (key.type === 'bool') cell[0] = board.getBool(key as Key<'bool'>) ? 1 : 0;
  else cell[0] = board.getEntity(key as Key<'entity'>) === null ? 0 : 1;
}

function askSensor(agent: Agent, { sensor, title }: Factor): void {
  try {
    if (sensor!.measureInto !== undefined) return sensor!.measureInto(agent, cell);
    const answer: unknown = sensor!(agent);
    if (answer === undefined || answer === null) cell[0] = Number.NaN;
    else cell[0] = typeof answer === 'boolean' ? +answer : checkNumber(answer);
  } catch (cause) {
    throw new Error(`The sensor of ${title} failed: ${messageOf(cause)}`, { cause });
  }
}

function applyCurve({ curve, title }: Factor): void {
  try {
    cell[0] = checkNumber(curve!(cell[0]));
  } catch (cause) {
    throw new Error(`The curve of ${title} failed: ${messageOf(cause)}`, { cause });
  }
}

function checkNumber(answer: unknown): number {
  if (typeof answer === 'number') return answer;
  throw new TypeError(`it returned ${describe(answer)}, which is not a number.`);
}
