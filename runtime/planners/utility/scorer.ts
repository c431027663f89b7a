import type { AnyAction } from '../../agents/action.ts';
import type { Agent } from '../../agents/agent.ts';
import type { DetailSchema } from '../../agents/details.ts';
import { SET } from '../../board/status-word.ts';
import type { Repertoire } from '../decider.ts';
import { oneLayout, type KeySource } from '../key-source.ts';
import { UTILITY_SCHEMA, type UtilityDefinition } from '../utility-details.ts';
import { Cell } from './curves.ts';
import {
  CLAMP,
  CURVE,
  FETCH,
  LAST,
  ROOT,
  SCALE,
  SQUARE,
  SQUARE_ROOT,
  WEIGH,
  type Factor,
} from './factor.ts';
import type { Handicaps } from './handicaps.ts';
import { applyCurve, fetchInput } from './inputs.ts';
import type { Option } from './options.ts';
import { mix } from './outline.ts';
import { LEAST_EXACT, takeRivalRoots, takeRoot, takeRoots } from './roots.ts';
import { fieldsOf } from './score-table.ts';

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
  declare readonly deep: readonly Option[];
  declare readonly factors: readonly Factor[];
  declare readonly rules: Rules;
  readonly decidesAlways: boolean;
  /** Whether any option has a cooldown, and whether the pick draws luck. */
  readonly cools: boolean;
  readonly draws: boolean;
  /** What the running option's score is multiplied by. */
  readonly bonus: number = 0.5;
  declare readonly told: Float64Array;
  /** A hash of the latest decision's vetoes and cooldowns. */
  outline = 0;
  /** Moves with each decision, so that one which began inside another is noticed. */
  #round = 0;
  readonly #firstFactor: Factor | null;
  readonly #hasDeep: boolean;
  readonly #firstOption: Option;
  /** A factor whose float is read in place, if any is, and the guard of its key's layout. */
  readonly #inPlace: Factor | undefined;
  readonly #guard: number = 0;

  constructor(name: string, options: readonly Option[], rules: Rules) {
    const factors = options.flatMap((option) => option.factors);
    const checkLayout = oneLayout();
    for (const [index, factor] of factors.entries()) {
      const first = factors.find(({ sensor }) => sensor === factor.sensor);
      if (factor.source !== undefined) checkLayout(factor.source, `The ${factor.title}`);
      else if (first !== factor) factor.twin = first;
      factor.next = factors[index + 1] ?? null;
    }
    for (const option of options) option.next = options[option.place + 1] ?? null;
    this.#firstFactor = factors[0] ?? null;
    this.#firstOption = options[0];
    this.#inPlace = factors.find(({ steps }) => (steps & FETCH) === 0);
    this.#guard = this.#inPlace?.source!.key.layout.guard ?? 0;
    const definition: UtilityDefinition = {
      name,
      ...rules,
      options: options.map((option) => option.definition),
    };
    this.options = options;
    this.factors = factors;
    this.deep = options.filter(({ isDeep }) => isDeep);
    this.#hasDeep = this.deep.length > 0;
    this.cools = options.some(({ cooldown }) => cooldown > 0);
    this.draws = rules.pick === 'weighted';
    const fields = fieldsOf(this);
    const text = JSON.stringify(definition);
    this.schema = { name: UTILITY_SCHEMA, subject: 'number', fields, definition: text };
    this.actions = options.map((option) => option.action);
    this.sources = factors.flatMap((factor) => factor.source ?? []);
    this.rules = rules;
    this.decidesAlways = rules.interval === 0;
    this.bonus = 1 + rules.commitment;
    this.told = new Float64Array(fields.length);
  }

  /**
   * Works out each factor and each option's score, and gives the place of the best option, or -1. It
   * is one long function, so that no double crosses a call.
   */
  decide(agent: Agent, current: number, handicaps: Handicaps | undefined): number {
    const { readGuard, row, words, doubles } = agent.board;
    // On a board that the keys are not of, the board's own accessor gets to refuse them.
    if (readGuard !== this.#guard && this.#inPlace !== undefined) fetchInput(agent, this.#inPlace);
    const round = (this.#round = (this.#round + 1) & 0xffff);
    const firstDouble = row >> 1;
    let vetoes = 0;
    let product = 1;

    for (let factor = this.#firstFactor; factor !== null; factor = factor.next) {
      const { steps } = factor;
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
        // A bundler makes this the global `NaN`, and a variable that may hold that one is boxed.
        if (isUnset) factor.input = Number.NaN;
        x = factor.input;
        if (x !== x) x = factor.fallback;
      }

      if ((steps & SCALE) !== 0) x = (x - factor.low) / factor.span;
      if ((steps & SQUARE) !== 0 && x > 0) x *= x;
      if ((steps & CURVE) !== 0 && x === x) {
        cell.value = (x > 0 && x <= 1) || (steps & CLAMP) === 0 ? x : +(x > 1);
        if (factor.formula === undefined) applyCurve(factor, cell);
        else factor.formula.bend(cell);
        x = cell.value;
      }
      if (!(x > 0 && x <= 1)) {
        x = +(x > 1);
        // Past the options' places, which stand for cooldowns in the same hash.
        if (x === 0) vetoes = mix(vetoes, this.options.length + factor.definition.index + 1);
      }
      factor.value = x;

      if ((steps & WEIGH) !== 0) {
        cell.value = x;
        factor.weigh.bend(cell);
        x = cell.value;
      }
      product *= x;
      if ((steps & LAST) === 0) continue;
      const { option } = factor;
      if ((steps & SQUARE_ROOT) !== 0 && product > LEAST_EXACT) {
        product = Math.sqrt(product);
      } else if ((steps & ROOT) !== 0) {
        option.product = product;
        product = 1;
        if ((steps & SQUARE_ROOT) !== 0) takeRoot(option);
        continue;
      }
      option.standing = option.score = option.weight * product;
      product = 1;
    }
    if (this.#round !== round) throw new Error(NESTED);
    if (this.#hasDeep === true) this.#scoreDeep(current);
    this.outline =
      handicaps === undefined ? vetoes : handicaps.apply(agent, this.options, current < 0, vetoes);

    // The running option is the one to beat. It seldom is beaten, so the test is predictable.
    let chosen = current;
    let best = current < 0 ? 0 : this.options[current].standing * this.bonus;
    for (let option: Option | null = this.#firstOption; option !== null; option = option.next) {
      if (option.standing > best) {
        best = option.standing;
        chosen = option.place;
      }
    }
    return best > 0 ? chosen : -1;
  }

  #scoreDeep(current: number): void {
    // With luck, any score may win.
    if (current < 0 || this.draws) takeRoots(this);
    else takeRivalRoots(this, this.options[current]);
  }
}
