import { callStack } from '../board/call-stack.ts';

/** The place in the game's source that stands for an action. */
export interface ActionSite {
  readonly stack: string;
  /**
   * `made`: where the game called the factory of a stock action or a planner.
   * `used`: where a plain object was first handed to the engine. `wrote`: its first write.
   */
  readonly how: 'made' | 'used' | 'wrote';
}

export const actionSites: WeakMap<object, ActionSite> = new WeakMap();

/** For a factory of actions: the debugger links this action to the factory's caller. */
export function madeHere<Made extends object>(action: Made): Made {
  actionSites.set(action, { stack: callStack(), how: 'made' });
  return action;
}

export function noteUse(action: object): void {
  if (!actionSites.has(action)) actionSites.set(action, { stack: callStack(), how: 'used' });
}
