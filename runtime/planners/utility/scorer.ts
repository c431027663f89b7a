import type { AnyAction } from '../../agents/action.ts';
import type { Agent } from '../../agents/agent.ts';
import type { DetailSchema } from '../../agents/details.ts';
import { SET } from '../../board/status-word.ts';
import { numbered, type Repertoire } from '../decider.ts';
import { oneLayout, type KeySource } from '../key-source.ts';
import {
  FACTOR_FIELDS,
  OPTION_FIELDS,
  UTILITY_FIELDS,
  UTILITY_SCHEMA,
  type UtilityDefinition,
} from '../utility-details.ts';
import { Cell } from './curves.ts';
import { CLAMP, CURVE, FETCH, LAST, POWER, ROOT, SCALE, type Factor } from './factor.ts';
import { applyCurve, fetchInput } from './inputs.ts';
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

const NESTED = 'A sensor or a curve made the same utility set decide. It should only measure.';

const cell = /* @__PURE__ */ new Cell();

/** What all agents of a utility set share, and the arithmetic of its scores. */
export class Scorer implements Repertoire {
  readonly schema: DetailSchema;
  readonly actions: readonly AnyAction[];
  readonly sources: readonly KeySource[];
  declare readonly options: readonly Option[];
  declare readonly factors: readonly Factor[];
  declare readonly rules: Rules;
  readonly decidesAlways: boolean;
  /** What the running option's score is multiplied by. */
  readonly bonus: number = 0.5;
  /** The decision that is being made, for whichever agent that is. */
  declare readonly table: Float64Array;
  declare readonly told: Float64Array;
  /** Where the factors start in a table. */
  declare readonly firstFactor: number;
  /** Moves with each decision, so that one which began inside another is noticed. */
  #round = 0;
  /** The guard of the layout whose floats are read in place, or 0. */
  readonly #guard: number = 0;

  constructor(name: string, options: readonly Option[], rules: Rules) {
    const factors = options.flatMap((option) => option.factors);
    const checkLayout = oneLayout();
    for (const [index, factor] of factors.entries()) {
      const first = factors.find(({ sensor }) => sensor === factor.sensor);
      if (factor.source !== undefined) checkLayout(factor.source, `The ${factor.title}`);
      else if (first !== factor) factor.twin = first;
      if ((factor.steps & FETCH) === 0) this.#guard = factor.source!.key.layout.guard;
      factor.next = factors[(index + 1) % factors.length];
    }
    for (const [place, option] of options.entries()) {
      option.next = options[(place + 1) % options.length];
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
    this.bonus = 1 + rules.commitment;
    this.table = new Float64Array(fields.length);
    this.told = new Float64Array(fields.length);
    for (const place of options.keys()) this.table[FIRST_OPTION + place * OPTION_WIDTH + LUCK] = 1;
    this.firstFactor = FIRST_OPTION + options.length * OPTION_WIDTH;
  }

  /**
   * Works out each factor and each option's score. Gives a hash of which factors veto. It is one
   * function, so that no double crosses a call.
   */
  score(agent: Agent): number {
    const { factors } = this;
    if (factors.length === 0) return 0;
    const { readGuard, row, words, doubles } = agent.board;
    // On a board that the keys are not of, the board's own accessor gets to refuse them.
    const fetched = readGuard === this.#guard ? 0 : FETCH;
    const round = (this.#round = (this.#round + 1) & 0xffff);
    const firstDouble = row >> 1;
    let factor = factors[0];
    let vetoes = 0;
    let product = 1;

    for (let left = factors.length; left > 0; left--, factor = factor.next) {
      const steps = factor.steps | fetched;
      let x = 0;
      if ((steps & FETCH) === 0) {
        x = factor.input = doubles[(firstDouble + factor.double) | 0];
      } else {
        fetchInput(agent, factor);
        x = factor.input;
      }
      if (!(x > 0)) {
        // An unset key reads as 0, so only then is there anything to ask.
        const isUnset = (steps & FETCH) === 0 && (words[row + factor.slot] & SET) === 0;
        if (isUnset) x = factor.input = Number.NaN;
        if (x !== x) x = factor.fallback;
      }

      if ((steps & SCALE) !== 0) x = (x - factor.low) / factor.span;
      if ((steps & CURVE) !== 0 && x === x) {
        cell.value = (x > 0 && x <= 1) || (steps & CLAMP) === 0 ? x : +(x > 1);
        if (factor.formula === undefined) applyCurve(factor, cell);
        else factor.formula.bend(cell);
        x = cell.value;
      }
      if (!(x > 0 && x <= 1)) {
        x = +(x > 1);
        // Past the options' places, which stand for cooldowns in the same hash.
        if (x === 0) vetoes = mix(vetoes, this.firstFactor + left);
      }
      factor.value = x;

      product *= (steps & POWER) === 0 ? x : x ** factor.share;
      if ((steps & LAST) === 0) continue;
      const { option } = factor;
      if ((steps & ROOT) !== 0) product = Math.sqrt(product);
      option.standing = option.score = option.weight * product;
      product = 1;
    }
    if (this.#round !== round) throw new Error(NESTED);
    return vetoes;
  }

  /** Puts the inputs, the factors and the scores in the table. */
  tabulate(): void {
    const { table, options, factors, firstFactor } = this;
    for (let place = 0; place < options.length; place++) {
      table[FIRST_OPTION + place * OPTION_WIDTH] = options[place].score;
    }
    for (let index = 0; index < factors.length; index++) {
      table[firstFactor + index * FACTOR_WIDTH] = factors[index].input;
      table[firstFactor + index * FACTOR_WIDTH + FACTOR] = factors[index].value;
    }
  }
}

/** Adds a place to a hash, which stays small enough never to be boxed. */
export function mix(hash: number, place: number): number {
  return (Math.imul(hash, 0x0100_0193) + place) & 0x3fff_ffff;
}
