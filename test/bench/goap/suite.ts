import type { Suite } from '../suite.ts';

export function goap(agents: number): Suite {
  return {
    name: 'goap',
    title: `A search over ten steps on every tick, for ${agents} agents`,
    unit: 'agent',
    entries: [
      { label: 'Boardsight', run: ['goap/boardsight', 'boardsight', agents], units: agents },
      { label: 'plain search', run: ['goap/baseline', 'baseline', agents], units: agents },
    ],
    targets: [
      { slower: 'plain search', than: 'Boardsight', atLeast: 2 },
      { noGarbage: 'Boardsight' },
    ],
  };
}
