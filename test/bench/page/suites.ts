import { describeShape } from '../boards/shape.ts';
import { GROWTH, limit, type Claim, type Entry, type Settings, type Suite } from '../suite.ts';
import { liveGame } from './all-on.ts';

const FEW = 200;
const FRAME_MILLISECONDS = 1000 / 60;

/** Browsers call a task long from here on. */
const LONG_TASK_MILLISECONDS = 50;

export function allOn(settings: Settings): Suite {
  const thread = 'thread without painting, ms';
  return {
    name: 'all-on',
    title: `recorder, overlay and DevTools panel; ${describeShape(settings.shape, settings.agents)}`,
    rounds: 1,
    needsPage: true,
    entries: [
      { label: 'bare', measure: (hosts) => liveGame(hosts, settings, false) },
      { label: 'all on', measure: (hosts) => liveGame(hosts, settings, true) },
    ],
    targets: [
      {
        says: "bare steps added to the game's thread",
        value: (of) => (of('all on')[thread] - of('bare')[thread]) / of('bare')['step, ms'],
        atMost: 2,
      },
      limit('all on', 'gaps', { atMost: 0 }),
      // No gaps mean little if the game slowed down.
      limit('all on', 'ticks a second', { atLeast: 59 }),
    ],
  };
}

export function overlay({ agents, shape }: Settings): Suite {
  const entry = (label: string, count: number): Entry => {
    return { label, run: ['page/overlay', 'overlay', Math.max(count, FEW)], shape, units: FEW };
  };
  return {
    name: 'overlay',
    title: `drawing ${FEW} agents in view, of ${agents}`,
    unit: 'agent in view',
    needsPage: true,
    entries: [
      entry('those alone', FEW),
      entry('a tenth', Math.round(agents / 10)),
      entry('all', agents),
    ],
    targets: [
      { slower: 'all', than: 'those alone', atMost: 2 },
      { slower: 'all', than: 'a tenth', atMost: GROWTH },
    ],
  };
}

const GESTURES = ['scrubbing', 'selecting', 'filtering', 'sorting', 'Why'].map(
  (name) => `${name}, ms`,
);
const BLOCKS = ['search', 'findings'].map((name) => `longest block in ${name}, ms`);

export function panel({ agents, events }: Settings): Suite {
  const entry = (label: string, count: number, least = events): Entry => {
    return { label, run: ['page/panel', 'panel', count, least] };
  };
  const few = `${FEW} agents`;
  const many = `all ${agents} agents`;
  const growths = [
    { slower: many, than: 'a tenth of the agents' },
    { slower: few, than: 'a tenth of the events' },
  ];
  return {
    name: 'panel',
    title: `a village with ${events.toLocaleString('en')} events; 95th percentiles`,
    rounds: 1,
    needsPage: true,
    entries: [
      entry(few, FEW),
      entry(many, agents),
      entry('a tenth of the agents', Math.max(Math.round(agents / 10), 24)),
      entry('a tenth of the events', FEW, events / 10),
    ],
    targets: [
      ...[few, many].flatMap((label) => [
        ...GESTURES.map((figure) => limit(label, figure, { atMost: FRAME_MILLISECONDS })),
        ...BLOCKS.map((figure) => limit(label, figure, { atMost: LONG_TASK_MILLISECONDS })),
      ]),
      ...growths.map(({ slower, than }): Claim => ({
        says: `${slower} / ${than}, the gesture that grows most`,
        value: (of) => Math.max(...GESTURES.map((name) => of(slower)[name] / of(than)[name])),
        atMost: GROWTH,
      })),
    ],
  };
}
