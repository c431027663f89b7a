import type { Entry, Suite } from '../suite.ts';

export function nearest(agents: number): Suite {
  const entry = (label: string, finder: string, count = agents, spread = 'even'): Entry => {
    const run = ['nearest/workload', 'workload', finder, count, spread] as const;
    return { label, run, units: count, workload: `${count} ${spread}` };
  };
  return {
    name: 'nearest',
    title: `The nearest of ${agents} moving things, for ${agents} agents`,
    unit: 'agent',
    entries: [
      entry('Boardsight', 'boardsight'),
      entry('scan', 'scan'),
      entry('flatbush', 'flatbush'),
      entry('a tenth as many', 'boardsight', Math.round(agents / 10)),
      entry('ten times as many', 'boardsight', agents * 10),
      entry('Boardsight, clustered', 'boardsight', agents, 'clustered'),
      entry('flatbush, clustered', 'flatbush', agents, 'clustered'),
    ],
    targets: [
      { slower: 'scan', than: 'Boardsight', atLeast: 20 },
      { slower: 'flatbush', than: 'Boardsight', atLeast: 1 },
      { slower: 'flatbush, clustered', than: 'Boardsight, clustered', atLeast: 1 },
      { slower: 'Boardsight', than: 'a tenth as many', atMost: 15 },
      { slower: 'ten times as many', than: 'Boardsight', atMost: 15 },
      { noGarbage: 'Boardsight' },
    ],
  };
}
