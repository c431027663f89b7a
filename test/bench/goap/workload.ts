// Smiths who make and sell swords. Every step ends at once, so every agent searches on every tick.
// The cheapest plan is never a tie, so both contenders take the same steps.

export const FLAGS = ['shop', 'pick', 'ore', 'coal', 'ingot', 'blade', 'sword', 'paid'] as const;
export type Flag = (typeof FLAGS)[number];

export interface Recipe {
  readonly cost: number;
  readonly needs: readonly Flag[];
  readonly raises: Flag;
  readonly lowers?: Flag;
}

export const RECIPES: readonly Recipe[] = [
  { cost: 3, needs: [], raises: 'pick' },
  { cost: 2, needs: ['pick'], raises: 'ore', lowers: 'pick' },
  { cost: 4, needs: ['shop'], raises: 'ore' },
  { cost: 1, needs: ['ore'], raises: 'coal' },
  { cost: 2, needs: ['ore', 'coal'], raises: 'ingot', lowers: 'ore' },
  { cost: 20, needs: ['shop'], raises: 'ingot' },
  { cost: 3, needs: ['ingot', 'coal'], raises: 'blade', lowers: 'ingot' },
  { cost: 1, needs: ['blade'], raises: 'sword', lowers: 'blade' },
  { cost: 40, needs: ['shop'], raises: 'sword' },
  { cost: 1, needs: ['sword'], raises: 'paid', lowers: 'sword' },
];

/** The pay is spent as it comes, so the goal is never met for long enough to rest. */
export const WANTED: Flag = 'paid';

/** Half of the smiths have a shop, and they start at different stages. */
export function startsWith(agent: number, flag: Flag): boolean {
  return flag === 'shop' ? agent % 2 === 0 : flag !== WANTED && flag === FLAGS[1 + (agent % 7)];
}
