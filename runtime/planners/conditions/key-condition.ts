import type { Agent } from '../../agents/agent.ts';
import type { Blackboard } from '../../board/blackboard.ts';
import { checkIsKey, type Key } from '../../board/key.ts';
import { SharedBlackboard } from '../../board/shared-blackboard.ts';
import { describe } from '../../values/describe.ts';
import type { ValueType } from '../../values/value-type.ts';
import type { ConditionDefinition } from '../condition-details.ts';

/**
 * The way in which a value must move to meet a condition. Becoming set, true or an entity is `up`.
 * `either` is for a condition that is met at a point or in a span.
 */
export type Direction = 'up' | 'down' | 'either';

/** What a condition asks of its key. */
export interface Rule {
  /** Follows the key's name in the label. */
  readonly phrase: string;
  readonly direction: Direction;
  /** The one number that meets it, if there is one: it tells GOAP which way to go from here. */
  readonly point?: number;
  readonly test: (board: Blackboard) => boolean;
}

/** A question about one key, of the agent's board or of a shared one. Trees and GOAP take these. */
export class KeyCondition {
  readonly key: Key;
  /** The board that holds the key, unless it is the agent's. */
  readonly shared: SharedBlackboard | undefined;
  /** What the debugger shows. */
  readonly label: string;
  readonly direction: Direction;
  /** @internal */
  readonly rule: Rule;

  /** @internal */
  constructor(key: Key, shared: SharedBlackboard | undefined, rule: Rule) {
    this.key = key;
    this.shared = shared;
    this.label = `${shared === undefined ? '' : `${shared.name}.`}${key.name} ${rule.phrase}`;
    this.direction = rule.direction;
    this.rule = rule;
  }

  /** Whether it holds for this agent now. */
  test(agent: Agent): boolean {
    return this.rule.test(this.shared === undefined ? agent.board : this.shared.board);
  }

  /** @internal */
  toJSON(): ConditionDefinition {
    return { label: this.label, key: this.key.name, shared: this.shared?.name };
  }
}

/** Throws unless this is a condition. `role` says where it was given. */
export function checkCondition(condition: KeyCondition, role: string): void {
  if (condition instanceof KeyCondition) return;
  throw new TypeError(
    `${role} must be a condition, such as isSet(key) or matches(key, test), ` +
      `not ${describe(condition)}.`,
  );
}

/** Throws unless the key has one of the types, and belongs to the shared board if there is one. */
export function checkSubject(
  owner: string,
  key: Key,
  shared: SharedBlackboard | undefined,
  types?: readonly ValueType[],
): void {
  checkIsKey(key, owner);
  if (types !== undefined && !types.includes(key.type)) {
    throw new TypeError(
      `${owner} needs "${key.name}" to be ${types.join(' or ')}, but it is ${key.type}.`,
    );
  }
  if (shared === undefined) return;
  if (!(shared instanceof SharedBlackboard)) {
    throw new TypeError(
      `The board of ${owner}(${key.name}) must be a SharedBlackboard, not ${describe(shared)}.`,
    );
  }
  if (key.layout !== shared.board.layout) {
    throw new TypeError(
      `${owner} was given "${key.name}", which is not a key of the shared board "${shared.name}".`,
    );
  }
}
