import { describe } from '../values/describe.ts';

/** Gives back a list, or throws. `role` says where it was given. */
export function checkList<Item>(list: readonly Item[], role: string, least = 0): readonly Item[] {
  if (!Array.isArray(list)) throw new TypeError(`${role} must be an array, not ${describe(list)}.`);
  if (list.length < least) throw new RangeError(`${role} cannot be empty.`);
  // A copy, in which a hole from a stray comma is an `undefined` that gets checked.
  return [...list];
}

/** Gives back a name, or throws. */
export function checkName(name: string, role: string): string {
  if (typeof name !== 'string' || name === '') {
    throw new TypeError(`${role} must have a name, not ${describe(name)}.`);
  }
  return name;
}

/** Gives back a finite number from 0 up. */
export function checkFiniteAmount(amount: number, role: string): number {
  if (!Number.isFinite(amount) || amount < 0) {
    throw new RangeError(`${role} must be a finite number from 0 up, not ${describe(amount)}.`);
  }
  return amount;
}

/** What errors call a part of a planner: by its name if it has one, or else by its place. */
export function titleOf(part: string, name: unknown, place: number, owner: string): string {
  return `${part} ${typeof name === 'string' ? `"${name}"` : place + 1} of ${owner}`;
}
