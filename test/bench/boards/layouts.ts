import { defineLayout, type AiSystem, type Blackboard, type Kind } from 'boardsight';
import { FIRST_VALUES, KINDS, OBSERVED, told, type NAMED } from './workload.ts';

export const LAYOUTS = KINDS.map((keys) => defineLayout(Object.fromEntries(keys) as typeof NAMED));

export type GuardLayout = (typeof LAYOUTS)[number];

/** Adds an agent with every key set, and its observers. */
export function addGuard(ai: AiSystem, entity: number, kind: Kind): Blackboard {
  const { board } = ai.add(entity, kind);
  for (const key of kind.layout.list) board.set(key, FIRST_VALUES[key.type]);
  for (const name of OBSERVED) board.addObserver(kind.layout.key(name), told);
  return board;
}
