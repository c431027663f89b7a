import { GROWTH, limit, type Entry, type Settings, type Suite } from '../suite.ts';
import type { Source } from './trace.ts';

const VILLAGERS = 200;

export function history({ agents, shape, events }: Settings): Suite {
  const entry = (label: string, kind: string, source: Source, least = events / 4): Entry => {
    const count = source === 'village' ? VILLAGERS : agents;
    const run = ['history/intake', 'intake', kind, source, count, least] as const;
    return { label, run, shape, workload: `${source} ${least}` };
  };
  return {
    name: 'history',
    title: `taking in the writes of ${agents} agents, and a village of ${VILLAGERS}`,
    rounds: 1,
    entries: [
      entry('History', 'history', 'writes'),
      entry('objects', 'objects', 'writes'),
      entry('History, village', 'history', 'village'),
      entry('objects, village', 'objects', 'village'),
      entry('History, a tenth of the village', 'history', 'village', events / 40),
    ],
    targets: [
      { slower: 'objects', than: 'History', figure: 'ns an event', atLeast: 5 },
      { slower: 'objects, village', than: 'History, village', figure: 'ns an event', atLeast: 5 },
      limit('History', 'bytes an event', { atMost: 20 }),
      limit('History, village', 'bytes an event', { atMost: 20 }),
      {
        says: 'ten times the history: time to take in',
        value: (of) =>
          (10 * of('History, village')['ns an event']) /
          of('History, a tenth of the village')['ns an event'],
        atMost: GROWTH,
      },
    ],
  };
}

const TIMES = [
  'save, ms',
  'open, ms',
  'find, ms',
  'findings, ms',
  'valueAt, µs',
  'changes, µs',
  'why, µs',
];

export function file({ agents, shape, events }: Settings): Suite {
  const entry = (label: string, source: Source, count: number, least: number): Entry => {
    return { label, run: ['history/queries', 'file', source, count, least], shape };
  };
  return {
    name: 'file',
    title: 'saving, opening and querying a recording',
    rounds: 1,
    entries: [
      entry('writes', 'writes', agents, events / 4),
      entry('village', 'village', VILLAGERS, events / 4),
      entry('a tenth of it', 'village', VILLAGERS, events / 40),
    ],
    targets: [
      limit('writes', 'bytes a changed write', { atMost: 7 }),
      // Its file also holds every position, sensor run and action.
      limit('village', 'bytes a changed write', { atMost: 7 }),
      ...TIMES.map((figure) => ({
        slower: 'village',
        than: 'a tenth of it',
        figure,
        atMost: GROWTH,
      })),
    ],
  };
}

export function longRun({ minutes }: Settings): Suite {
  return {
    name: 'long-run',
    title: `${minutes} minutes of a village of ${VILLAGERS}, at the default caps`,
    rounds: 1,
    isSlow: true,
    entries: [{ label: 'village', run: ['history/long-run', 'longRun', VILLAGERS, minutes] }],
    targets: [
      limit('village', 'minutes in the panel', { atLeast: Math.min(minutes, 60) }),
      limit('village', 'MB in the panel', { atMost: 256 }),
      limit('village', 'minutes in the game', { atLeast: Math.min(minutes, 10) }),
      limit('village', 'MB in the game', { atMost: 64 }),
      limit('village', 'rare changes lost', { atMost: 0 }),
    ],
  };
}
