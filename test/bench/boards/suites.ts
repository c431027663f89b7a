import type { Entry, Settings, Suite, Target } from '../suite.ts';
import { describeShape, operationsOf } from './shape.ts';

/** An entry of the workload, whose export takes the number of agents first. */
export function entryOf(
  { agents, shape }: Settings,
  label: string,
  ...[module, name, ...more]: Entry['run']
): Entry {
  return {
    label,
    run: [module, name, agents, ...more],
    shape,
    units: agents * operationsOf(shape),
  };
}

function bytesPerAgent(label: string, agents: number): Target {
  return { says: `${label}: bytes an agent`, value: (of) => of(label).bytes / agents };
}

export function boards(settings: Settings): Suite {
  const entry = entryOf.bind(null, settings);
  const { agents, shape } = settings;
  return {
    name: 'boards',
    title: `reads, writes and memory; ${describeShape(shape, agents)}`,
    unit: 'operation',
    entries: [
      entry('floor', 'boards/floor', 'floor'),
      entry('Boardsight', 'boards/boardsight', 'typed'),
      entry('Map', 'boards/map', 'map'),
      entry('get and set', 'boards/boardsight', 'generic'),
      entry('variables', 'boards/variables', 'variables'),
      entry('signals-core', 'boards/signals', 'signals'),
      entry('behavior3js', 'boards/behavior3', 'behavior3'),
      entry('koota', 'boards/koota', 'koota'),
      entry('observed bitECS', 'boards/bitecs', 'bitecs', 'every write'),
      entry('bitECS, two keys observed', 'boards/bitecs', 'bitecs', 'observed keys'),
    ],
    targets: [
      { slower: 'signals-core', than: 'Boardsight', atLeast: 2.2 },
      { slower: 'Map', than: 'Boardsight', atLeast: 2.2 },
      { slower: 'behavior3js', than: 'Boardsight', atLeast: 2 },
      { slower: 'koota', than: 'Boardsight', atLeast: 4 },
      { slower: 'observed bitECS', than: 'Boardsight', atLeast: 4 },
      { slower: 'bitECS, two keys observed', than: 'Boardsight' },
      { slower: 'Boardsight', than: 'floor', atMost: 1.9 },
      { slower: 'get and set', than: 'Map', atMost: 1 },
      { slower: 'variables', than: 'Map', atMost: 1 },
      { slower: 'Boardsight', than: 'signals-core', figure: 'bytes', atMost: 0.25 },
      ...['Boardsight', 'signals-core', 'Map'].map((label) => bytesPerAgent(label, agents)),
      { noGarbage: 'Boardsight' },
    ],
  };
}

export function mixed(given: Settings): Suite {
  const shape = { ...given.shape, mixed: true };
  const entry = entryOf.bind(null, { ...given, shape });
  return {
    name: 'mixed',
    title: `four kinds, 1% replaced on each tick; ${describeShape(shape, given.agents)}`,
    unit: 'operation',
    entries: [
      entry('Map', 'boards/map', 'map'),
      entry('signals-core', 'boards/signals', 'signals'),
      entry('Boardsight', 'boards/boardsight', 'typed'),
      entry('recording', 'boards/boardsight', 'recording'),
      { ...entry('whole step', 'step/boardsight', 'bare'), workload: 'step' },
      { ...entry('whole step, recording', 'step/boardsight', 'recording'), workload: 'step' },
    ],
    targets: [
      { slower: 'signals-core', than: 'Boardsight', atLeast: 2.2 },
      { slower: 'Map', than: 'Boardsight', atLeast: 2.2 },
      { slower: 'recording', than: 'Boardsight', atMost: 1.5 },
      { slower: 'whole step, recording', than: 'whole step', atMost: 2 },
    ],
  };
}
