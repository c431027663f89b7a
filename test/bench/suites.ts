import { OPERATIONS } from './boards/workload.ts';
import type { Entry, Suite } from './suite.ts';

function boards(agents: number): Suite {
  const entry = (label: string, module: string, name: string): Entry => {
    return { label, run: [`boards/${module}`, name, agents], units: agents * OPERATIONS };
  };
  return {
    name: 'boards',
    title: `Reads and writes, ${agents} agents with 16 keys`,
    unit: 'operation',
    entries: [
      entry('floor', 'floor', 'floor'),
      entry('Boardsight', 'boardsight', 'typed'),
      entry('recording', 'boardsight', 'recording'),
      entry('Map', 'map', 'map'),
      entry('signals-core', 'signals', 'signals'),
    ],
    targets: [
      { slower: 'Map', than: 'Boardsight', atLeast: 2 },
      { slower: 'signals-core', than: 'Boardsight', atLeast: 2 },
      { slower: 'Boardsight', than: 'floor', atMost: 1.9 },
      { slower: 'recording', than: 'Boardsight', atMost: 1.5 },
      { noGarbage: 'Boardsight' },
      { noGarbage: 'recording' },
    ],
  };
}

export function suites(agents: number): Suite[] {
  return [boards(agents)];
}
