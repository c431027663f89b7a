import * as v from 'valibot';
import type {
  FactorDefinition,
  OptionDefinition,
  UtilityDefinition,
} from '../../planners/utility-details.ts';
import { itemIn, numberIn, placeSchema, type Fields } from './parts.ts';

export interface ScoredFactor extends FactorDefinition {
  /** Undefined if it was unset or NaN. */
  readonly input: number | undefined;
  /** From 0 to 1. 0 is a veto. */
  readonly value: number;
}

export interface ScoredOption extends OptionDefinition {
  readonly place: number;
  readonly factors: readonly ScoredFactor[];
  readonly standing: 'chosen' | 'outscored' | 'vetoed' | 'cooling';
  readonly score: number;
  /** What the score is multiplied by because the option was running. Otherwise 1. */
  readonly bonus: number;
  readonly luck: number;
  /** The score with its bonus and its luck, which is what options are compared by. */
  readonly total: number;
  /** The time at which its cooldown ends, or 0. */
  readonly readyAt: number;
}

export interface UtilityDecision extends Pick<UtilityDefinition, 'name' | 'pick' | 'interval'> {
  readonly is: 'utility';
  /** When the numbers were taken. */
  readonly time: number;
  readonly options: readonly ScoredOption[];
  readonly chosen: ScoredOption | undefined;
  /** The option that was running when the choice was made. */
  readonly former: ScoredOption | undefined;
  /** The factor that moved most in favour of a new choice. */
  readonly cause: ScoredFactor | undefined;
}

const factorSchema = v.object({
  name: v.string(),
  index: placeSchema,
  key: v.optional(v.string()),
  shared: v.optional(v.string()),
  range: v.optional(v.tuple([v.number(), v.number()])),
  curve: v.string(),
  weight: v.number(),
  fallback: v.optional(v.number()),
});

const optionSchema = v.object({
  name: v.string(),
  action: v.string(),
  weight: v.number(),
  cooldown: v.nullable(v.number()),
  factors: v.array(factorSchema),
});

export const utilitySchema: v.GenericSchema<UtilityDefinition> = v.object({
  name: v.string(),
  pick: v.picklist(['best', 'weighted']),
  commitment: v.number(),
  interval: v.nullable(v.number()),
  options: v.array(optionSchema),
});

export function decideUtility(definition: UtilityDefinition, fields: Fields): UtilityDecision {
  const { name, pick, interval, commitment } = definition;
  const options = definition.options.map((option, place): ScoredOption => {
    const score = numberIn(fields, `score${place}`);
    const readyAt = `readyAt${place}` in fields ? numberIn(fields, `readyAt${place}`) : 0;
    const luck = pick === 'weighted' ? numberIn(fields, `luck${place}`) : 1;
    const bonus = fields.committed === place ? 1 + commitment : 1;
    const loss = score === 0 ? 'vetoed' : readyAt > 0 ? 'cooling' : 'outscored';
    return {
      ...option,
      place,
      factors: option.factors.map((factor) => scoreFactor(factor, fields)),
      standing: fields.chosen === place ? 'chosen' : loss,
      score,
      bonus,
      luck,
      total: score * bonus * luck,
      readyAt,
    };
  });
  return {
    is: 'utility',
    name,
    pick,
    interval,
    time: numberIn(fields, 'time'),
    options,
    chosen: itemIn(options, fields, 'chosen'),
    former: itemIn(options, fields, 'committed'),
    cause: options.flatMap(({ factors }) => factors).find(({ index }) => index === fields.cause),
  };
}

function scoreFactor(factor: FactorDefinition, fields: Fields): ScoredFactor {
  const input = numberIn(fields, `input${factor.index}`);
  const value = numberIn(fields, `factor${factor.index}`);
  return { ...factor, input: Number.isNaN(input) ? undefined : input, value };
}

export function vetoesOf({ factors }: ScoredOption): ScoredFactor[] {
  return factors.filter(({ value }) => value === 0);
}
