import type { Entity } from '../../runtime/values/value-type.ts';

export function counted(count: number, one: string, many: string): string {
  return count === 1 ? `1 ${one}` : `${count === 0 ? 'No' : count} ${many}`;
}

export function ticksOf({ from, to }: { readonly from: number; readonly to: number }): string {
  return from === to ? `tick ${from}` : `ticks ${from}-${to}`;
}

/** An agent with its entity, or a shared board. */
export function boardOf(name: string, entity: Entity | undefined): string {
  return entity === undefined ? name || 'the game' : `${name} #${entity}`;
}
