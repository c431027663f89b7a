import { checkAction, type AnyAction } from '../../agents/action.ts';
import { checkAmount, checkOptions } from '../../values/checks.ts';
import { checkFiniteAmount, checkList, checkName, titleOf } from '../part-checks.ts';
import type { OptionDefinition } from '../utility-details.ts';
import { power, type Formula } from './curves.ts';
import { Factor, type Consideration } from './factor.ts';

/** Something that a utility set may choose to do. */
export interface UtilityOption {
  readonly action: AnyAction;
  /** Multiplies the score. 1 by default. */
  readonly weight?: number;
  /** With none, the score is the weight. */
  readonly considerations?: readonly Consideration[];
  /** Seconds for which it is left out after its action ends, in whatever way. */
  readonly cooldown?: number;
  /** What the debugger and errors call it. By default, its action's name. */
  readonly name?: string;
}

/** A checked option. */
export class Option {
  readonly action: AnyAction;
  readonly factors: readonly Factor[];
  readonly definition: OptionDefinition;
  /** The set's reason for failing when this option does. */
  readonly failure: string;
  /** In the decision that is being made: its score, and what that counts for after cooldown and luck. */
  score = 0.5;
  standing = 0.5;
  /** In that decision too: its factors' product, when its cooldown ends or 0, and its luck. */
  product = 0.5;
  readyAt = 0.5;
  luck = 0.5;
  /** The set's next one. */
  next: Option | null = null;
  declare readonly place: number;
  readonly weight: number = 0.5;
  readonly cooldown: number = 0;
  /** The root that turns its product into a mean, and which one that is, rounded up. */
  declare readonly root: Formula;
  declare readonly degree: number;
  /** Whether it has a root to take, other than the square root. */
  readonly isDeep: boolean;

  constructor(given: UtilityOption, place: number, firstFactor: number, owner: string) {
    const title = titleOf('option', given?.name ?? given?.action?.name, place, owner);
    checkOptions(given, `The ${title}`, ['action', 'weight', 'considerations', 'cooldown', 'name']);
    const { action, weight = 1, considerations = [], cooldown = 0 } = given;
    checkAction(action, `The action of ${title}`);
    const name = checkName(given.name ?? action.name, `The ${title}`);
    this.place = place;
    this.action = action;
    this.weight = checkFiniteAmount(weight, `The weight of ${title}`);
    this.cooldown = checkAmount(cooldown, `The cooldown of ${title}`);
    this.factors = checkList(considerations, `The considerations of ${title}`).map((one, at) => {
      return new Factor(
        this,
        one,
        firstFactor + at,
        titleOf('consideration', one?.name, at, title),
      );
    });
    // Factors of the median weight go into the product as they are, and share one root.
    const weights = this.factors.map((factor) => factor.weight).sort((one, other) => one - other);
    const usual = weights[(weights.length - 1) >> 1] ?? 1;
    const total = weights.reduce((sum, one) => sum + one, 0) || 1;
    this.root = power(usual / total);
    this.degree = Math.ceil(total / usual);
    this.isDeep = weights.length > 1 && total !== usual * 2;
    for (const factor of this.factors) factor.join(usual, total);
    this.standing = this.score = weight;
    this.failure = `its option "${name}" failed`;
    const factors = this.factors.map((factor) => factor.definition);
    this.definition = { name, action: action.name, weight, cooldown, factors };
  }
}
