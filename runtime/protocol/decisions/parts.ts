import * as v from 'valibot';
import type { ConditionDefinition } from '../../planners/condition-details.ts';
import type { Detail } from '../world-view.ts';

/** A key that a decision reads: on the agent's board, or on the shared board of that name. */
export type KeyAddress = Pick<ConditionDefinition, 'key' | 'shared'>;

/** A condition, and how it came out. */
export interface Verdict extends ConditionDefinition {
  /** Undefined if it was not tested. */
  readonly holds: boolean | undefined;
}

export type Fields = Detail['fields'];

export const conditionSchema: v.GenericSchema<ConditionDefinition> = v.object({
  label: v.string(),
  key: v.string(),
  shared: v.optional(v.string()),
});

/** A place in some list. Whether that list is long enough is checked with the list at hand. */
export const placeSchema: v.GenericSchema<number> = v.pipe(v.number(), v.integer(), v.minValue(0));

/** NaN for a field that is missing, or is a choice. */
export function numberIn(fields: Fields, name: string): number {
  const value = fields[name];
  return typeof value === 'number' ? value : Number.NaN;
}

/** What a field's number names in a list. Undefined for -1, and for anything else outside it. */
export function itemIn<Item>(
  list: readonly Item[],
  fields: Fields,
  name: string,
): Item | undefined {
  return list[numberIn(fields, name)];
}
