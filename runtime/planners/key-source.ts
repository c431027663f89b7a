import type { Agent } from '../agents/agent.ts';
import type { Blackboard } from '../board/blackboard.ts';
import { Key } from '../board/key.ts';
import type { SharedBlackboard } from '../board/shared-blackboard.ts';
import { checkOptions } from '../values/checks.ts';
import type { ValueType } from '../values/value-type.ts';
import { checkSubject, KeyCondition } from './conditions/key-condition.ts';

/** A key, and the shared board that holds it unless the agent's own does. */
export interface KeySource<K extends Key = Key> {
  readonly key: K;
  readonly shared?: SharedBlackboard;
}

/** A key of the agent's board, or `{ key, shared }` for one of a shared board. */
export type KeyOrShared<K extends Key = Key> = K | KeySource<K>;

/** The long form of a key. Throws unless it has one of the types. */
export function sourceOf(
  given: KeyOrShared,
  role: string,
  types?: readonly ValueType[],
): KeySource {
  const isLong =
    given instanceof Object && !(given instanceof Key || given instanceof KeyCondition);
  const { key = given as Key, shared } = isLong ? (given as KeySource) : {};
  checkSubject(role, key, shared, types);
  if (isLong) checkOptions(given as KeySource, role, ['key', 'shared']);
  return { key, shared };
}

export function boardOf(agent: Agent, { shared }: KeySource): Blackboard {
  return shared === undefined ? agent.board : shared.board;
}

export function isSameSource(one: KeySource, other: KeySource): boolean {
  return one.key === other.key && one.shared === other.shared;
}

/** Gives a check that throws once keys of two layouts were both taken for the agent's own. */
export function oneLayout(): (source: KeySource, role: string) => void {
  let first: Key | undefined;
  return ({ key, shared }, role) => {
    if (shared !== undefined || key.layout === (first ??= key).layout) return;
    throw new TypeError(
      `${role} uses "${key.name}", which is of another layout than "${first.name}". ` +
        'If one is a key of a shared board, give that board with it.',
    );
  };
}
