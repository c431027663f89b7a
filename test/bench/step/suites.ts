import { describeShape } from '../boards/shape.ts';
import { entryOf } from '../boards/suites.ts';
import { GROWTH, type Entry, type Settings, type Suite, type Target } from '../suite.ts';

const WRITES = ['boards/boardsight', 'typed'] as const;
const WHOLE_STEP = ['step/boardsight', 'bare'] as const;

export function absent(settings: Settings): Suite {
  const pair = (label: string, run: Entry['run']): Entry[] => {
    const entry = { ...entryOf(settings, label, ...run), workload: label };
    return [entry, { ...entry, label: `${label}, untraced`, build: 'untraced' }];
  };
  return {
    name: 'absent',
    title: `the tracer calls, with no debugger; ${describeShape(settings.shape, settings.agents)}`,
    unit: 'operation',
    // The goal is small beside the noise.
    rounds: 5,
    entries: [...pair('writes', WRITES), ...pair('whole step', WHOLE_STEP)],
    targets: [
      { slower: 'writes', than: 'writes, untraced', atMost: 1.03 },
      { slower: 'whole step', than: 'whole step, untraced', atMost: 1.03 },
    ],
  };
}

function recordingOf(settings: Settings, whole: boolean): Omit<Suite, 'name' | 'title'> {
  const entry = entryOf.bind(null, settings);
  const [module, bare] = whole ? WHOLE_STEP : WRITES;
  // Both peers are for development, and `spy` works in no other build.
  const peer = (label: string, name: string, ...more: unknown[]): Entry => ({
    ...entry(label, `step/${name}`, name, whole, ...more),
    build: 'development',
  });
  return {
    unit: 'operation',
    entries: [
      entry('bare', module, bare),
      entry('recording', module, 'recording'),
      peer('MobX with spy', 'mobx'),
      peer('Redux DevTools', 'redux', 'turn'),
      ...(whole ? [] : [peer('Redux DevTools, an action a write', 'redux', 'write')]),
    ],
    targets: [
      { slower: 'recording', than: 'bare', atMost: whole ? 2 : 1.5 },
      { slower: 'MobX with spy', than: 'recording', atLeast: 15 },
      { slower: 'Redux DevTools', than: 'recording', atLeast: 30 },
      ...(whole
        ? [{ noGarbage: 'bare' }]
        : [{ slower: 'Redux DevTools, an action a write', than: 'recording' }]),
      { noGarbage: 'recording' },
    ],
  };
}

export function recording(settings: Settings): Suite {
  const title = `recording writes; ${describeShape(settings.shape, settings.agents)}`;
  return { name: 'recording', title, ...recordingOf(settings, false) };
}

export function step(settings: Settings): Suite {
  const workload = describeShape(settings.shape, settings.agents);
  const title = `recording sensors, actions, positions and keyframes; ${workload}`;
  return { name: 'step', title, ...recordingOf(settings, true) };
}

export function growth(settings: Settings): Suite {
  const { agents, shape } = settings;
  const entries = new Map<string, Entry>();
  const targets: Target[] = [];
  const add = (row: string, run: Entry['run'], count: number, keys: number): string => {
    const label = `${row}, ${count} × ${keys}`;
    const entry = entryOf({ ...settings, agents: count, shape: { ...shape, keys } }, label, ...run);
    entries.set(label, { ...entry, workload: `${run[0] === WHOLE_STEP[0]} ${count} ${keys}` });
    return label;
  };
  const tenth = Math.round(agents / 10);
  const rows: [row: string, run: Entry['run'], alsoIn: ('more agents' | 'keys')[]][] = [
    ['writes', WRITES, ['more agents', 'keys']],
    ['get and set', [WRITES[0], 'generic'], []],
    ['variables', ['boards/variables', 'variables'], []],
    ['recorded writes', [WRITES[0], 'recording'], []],
    ['whole step', WHOLE_STEP, ['more agents']],
    ['recorded step', [WHOLE_STEP[0], 'recording'], ['keys']],
  ];
  for (const [row, run, alsoIn] of rows) {
    const at = (count: number, keys = shape.keys): string => add(row, run, count, keys);
    const pairs = [[at(tenth), at(agents)]];
    if (alsoIn.includes('more agents')) pairs.push([at(agents), at(agents * 10)]);
    if (alsoIn.includes('keys')) pairs.push([at(agents, 20), at(agents, 200)]);
    for (const [than, slower] of pairs) {
      targets.push({ slower, than, atMost: GROWTH });
      if (run === WRITES) targets.push({ slower, than, figure: 'bytes', atMost: GROWTH });
    }
  }
  const title = 'ten times the agents or keys (agents × keys)';
  return {
    name: 'growth',
    title,
    unit: 'operation',
    rounds: 1,
    entries: [...entries.values()],
    targets,
  };
}
