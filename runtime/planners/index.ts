export type { PlaceHolder } from './destination.ts';
export { clearKey, setKey } from './key-actions.ts';
export { moveTo, type Movement, type MoveOptions } from './move-to.ts';
export { wait, type WaitOptions } from './wait.ts';
export { above, atLeast, atMost, below, equals, type NumberKey } from './conditions/comparisons.ts';
export { matches, not, type MatchOptions } from './conditions/derived.ts';
export type { Direction, KeyCondition } from './conditions/key-condition.ts';
export { hasEntity, isFalse, isSet, isTrue, isUnset } from './conditions/presence.ts';
