import type { Entry, Suite } from '../suite.ts';

export function trees(agents: number): Suite {
  const entry = (label: string, module: string, name = module): Entry => {
    return { label, run: [`trees/${module}`, name, agents], units: agents };
  };
  return {
    name: 'trees',
    title: `A guard's tree of 17 nodes, for ${agents} agents`,
    unit: 'agent',
    entries: [
      entry('Boardsight', 'boardsight'),
      entry('recording', 'boardsight', 'recording'),
      entry('behavior3js', 'behavior3js'),
      entry('Mistreevous', 'mistreevous'),
    ],
    targets: [
      { slower: 'behavior3js', than: 'Boardsight', atLeast: 15 },
      { slower: 'Mistreevous', than: 'Boardsight', atLeast: 30 },
      { noGarbage: 'Boardsight' },
    ],
  };
}
