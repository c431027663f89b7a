import type { Agent, Kind } from 'boardsight';
import type { Land } from '../world/land.ts';
import { sitDown } from './breather.ts';
import { guardKind } from './guard/guard.ts';
import { smithKind } from './smith/smith.ts';
import { villagerKind } from './villager/villager.ts';
import { wolfKind } from './wolf/wolf.ts';

export interface VillageKind extends Kind {
  /** Writes what a newcomer knows from the start. Its seat is its number within its hamlet. */
  welcome(agent: Agent, seat: number): void;
}

export type Kinds = Record<'villager' | 'guard' | 'smith' | 'wolf', VillageKind>;

/**
 * Builds every layout, sensor and action anew. A browser keeps each module that it ever loaded, so
 * only what is made in here, and not at a module's top level, can be collected after a hot reload.
 */
export function makeKinds(land: Land): Kinds {
  const sit = sitDown();
  return {
    villager: villagerKind(land, sit),
    guard: guardKind(land, sit),
    smith: smithKind(sit),
    wolf: wolfKind(land),
  };
}
