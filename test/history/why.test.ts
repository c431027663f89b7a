import fc from 'fast-check';
import { expect, test } from 'vitest';
import { record } from '../../runtime/debug.ts';
import { previousChangeOf, writersOf } from '../../runtime/history/key-events.ts';
import { finish } from '../../runtime/history/task.ts';
import { whyOf, type Why } from '../../runtime/history/why.ts';
import {
  ActionRun,
  AiSystem,
  defineLayout,
  SensorSet,
  SharedBlackboard,
  type Action,
  type Agent,
  type Kind,
} from '../../runtime/index.ts';

const layout = defineLayout({ seen: 'bool', alert: 'float', gold: 'int' });
const { seen, alert, gold } = layout.keys;

/** One line a step: `cause write seen`. */
function linesOf(why: Why | undefined): string[] {
  return (why?.steps ?? []).map(({ role, is, event }) => {
    if (is === 'writer') return `${role} ${event.writer.kind} ${event.writer.name}`;
    const about =
      'observer' in event
        ? event.observer
        : 'key' in event
          ? event.key.name
          : 'action' in event
            ? event.action
            : '';
    return `${role} ${event.type} ${about}`.trim();
  });
}

function setUp<State>(kind: Partial<Kind<State>> = {}) {
  const ai = new AiSystem();
  const history = record(ai);
  const world = { wolf: false };
  const sensors = new SensorSet().add(seen, () => world.wolf, { name: 'sight' });
  const agent = ai.add(1, { name: 'guard', layout, sensors, ...kind });
  /** Steps, and has the trace start a new segment first if asked. */
  const step = (split = false): void => {
    if (split) record(ai).stop();
    ai.step(1);
  };
  return { ai, history, world, agent, board: agent.board, step };
}

const patrol: Action = { name: 'patrol', tick: () => 'running' };
const chase: Action = { name: 'chase', tick: ({ board }) => (board.setFloat(alert, 1), 'running') };
const pick = (agent: Agent): Action => (agent.board.getBool(seen) ? chase : patrol);

/** Picks once, and so needs an abort to pick again. */
const stubborn = {
  name: 'brain',
  createState: (agent) => new ActionRun(agent, pick(agent)),
  tick: (_agent, run, delta) => run.tick(delta),
  stop: (_agent, run) => run.abort(),
} satisfies Action<ActionRun>;

/** Picks on every tick. */
const fickle = {
  name: 'brain',
  createState: (agent) => [patrol, chase].map((action) => new ActionRun(agent, action)),
  tick(agent, runs, delta) {
    for (const run of runs) if (run.action !== pick(agent)) run.abort();
    return runs.find(({ action }) => action === pick(agent))!.tick(delta);
  },
  stop: (_agent, runs) => runs.forEach((run) => run.abort()),
} satisfies Action<ActionRun[]>;

test('an action leads back through the abort and the observer to the sensor, wherever segments begin', () => {
  fc.assert(
    fc.property(fc.array(fc.boolean(), { minLength: 4, maxLength: 4 }), (splits) => {
      const { history, world, agent, board, step } = setUp({ brain: stubborn });
      step();
      board.addObserver(seen, () => agent.abort(), 'startle');
      world.wolf = true;
      splits.forEach((split) => step(split));

      const why = history.why(1)!;
      expect(linesOf(why)).toEqual(['subject action-started chase', 'cause action brain']);
      expect(linesOf(why.replaced)).toEqual([
        'subject action-ended patrol',
        'cause action-ended brain',
        'cause observer-told startle',
        'cause write seen',
        'cause sensor sight',
      ]);
      expect([why.cut, why.replaced!.cut]).toEqual([false, false]);
      expect(linesOf(history.why(1, 'seen'))).toEqual([
        'effect action-ended brain',
        'effect observer-told startle',
        'subject write seen',
        'cause sensor sight',
      ]);
    }),
    { seed: 4, numRuns: 40 },
  );
});

test('a choice made by reading the board ends at the chooser, and blames no write', () => {
  const { history, world, step } = setUp({ brain: fickle });
  step();
  expect(history.why(1)!.replaced).toBeUndefined();
  world.wolf = true;
  step();
  expect(linesOf(history.why(1)!.replaced)).toEqual([
    'subject action-ended patrol',
    'cause action brain',
  ]);
  expect(linesOf(history.why(1, undefined, 1))[0]).toBe('subject action-started patrol');
});

test("a parent's own abort of a child is not put down to an abort of the parent that came later", () => {
  const { history, world, agent, board, step } = setUp({ brain: fickle });
  step();
  world.wolf = true;
  board.addObserver(alert, () => agent.abort(), 'late');
  step();
  const end = [...history.latest()!.events()].find(
    (event) => event.type === 'action-ended' && event.action === 'patrol',
  );
  expect(linesOf(whyOf(history.segments, end!.id))).toEqual([
    'subject action-ended patrol',
    'cause action brain',
  ]);
});

test('an action that failed is the end of its chain, with its reason', () => {
  const tick = (agent: Agent) => (agent.ai.tick === 1 ? agent.fail('no path') : 'running');
  const { history, step } = setUp({ brain: { name: 'go', tick } });
  step();
  step(true);
  expect(history.why(1)!.replaced!.steps).toMatchObject([
    { event: { reason: 'no path', tick: 1 } },
  ]);
});

test('a posted write leads back to the action that posted it, in an earlier segment', () => {
  const watch = new SharedBlackboard(layout, 'watch');
  const tick = ({ ai }: Agent) => (
    watch.post((board) => board.setInt(gold, ai.tick)),
    'running' as const
  );
  const { ai, history, step } = setUp({ brain: { name: 'shout', tick } });
  ai.share(watch);
  step();
  step(true);
  const why = history.why(watch, 'gold')!;
  expect(linesOf(why)).toEqual([
    'subject write gold',
    'cause posted',
    'cause action-started shout',
  ]);
  expect(why.steps.map(({ event }) => event.tick)).toEqual([2, 2, 1]);

  const cut = whyOf(history.segments.slice(1), why.steps[0].event.id)!;
  expect([linesOf(cut), cut.cut]).toEqual([
    ['subject write gold', 'cause posted', 'cause action shout'],
    true,
  ]);
});

test('each observer gets the credit for its own writes, also after a nested call', () => {
  const { history, board } = setUp();
  board.addObserver(seen, () => (board.setFloat(alert, 1), board.setInt(gold, 1)), 'first');
  board.addObserver(seen, () => {}, 'second');
  board.addObserver(alert, () => {}, 'inner');
  board.setBool(seen, true);

  const why = history.why(1, 'gold');
  expect(linesOf(why)).toEqual([
    'subject write gold',
    'cause observer-told first',
    'cause write seen',
    'cause game game',
  ]);
  expect(linesOf(whyOf(history.segments, why!.steps[1].event.id)).slice(0, 4)).toEqual([
    'effect write gold',
    'effect observer-told inner',
    'effect write alert',
    'subject observer-told first',
  ]);
});

test('a write that reached a crowd lists 64 of its effects, and says that there are more', () => {
  const { history, board } = setUp();
  for (let count = 0; count < 100; count++) board.addObserver(gold, () => {}, 'crowd');
  board.setInt(gold, 1);
  const { steps, shortened, cut } = history.why(1, 'gold')!;
  expect([steps.length, shortened, cut]).toEqual([66, true, false]);
});

test('a key that never changed and an idle agent have no chain, and a mistyped key is an error', () => {
  const { history, step } = setUp();
  step();
  expect([history.why(1, 'gold'), history.why(1)]).toEqual([undefined, undefined]);
  expect(() => history.why(1, 'glod')).toThrow('Did you mean "gold"?');
});

test("a step's stack holds the line of this file that made its writer", () => {
  const { history, step } = setUp();
  step();
  expect(history.why(1, 'seen')!.steps[1].stack).toMatch(/setUp .*why\.test\.ts/);
});

test("a key's writers add up to its writes, and its changes link back one by one", () => {
  const write = fc.record({
    by: fc.constantFrom('shop', 'tax'),
    value: fc.nat(2),
    split: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(write, { minLength: 1 }), (writes) => {
      const { ai, history, board, step } = setUp();
      const count = () =>
        finish(writersOf(history.segments, history.latest()!.agents[0].serial, 'gold'));
      for (const { by, value, split } of writes) {
        ai.writingAs(by, () => board.setInt(gold, value));
        step(split);
        count();
      }
      const changes = history.changes(1, 'gold');
      expect(count().map(({ writer, writes, changes }) => [writer.name, writes, changes])).toEqual(
        [...new Set(writes.map(({ by }) => by))].map((name) => [
          name,
          writes.filter(({ by }) => by === name).length,
          changes.filter(({ writer }) => writer.name === name).length,
        ]),
      );

      const ticks: number[] = [];
      let id: number | undefined = history.why(1, 'gold')!.steps[0].event.id;
      for (; id !== undefined; id = previousChangeOf(history.segments, history.event(id)!)) {
        ticks.unshift(history.event(id)!.tick);
      }
      expect(ticks).toEqual(changes.map(({ tick }) => tick));
    }),
    { seed: 4, numRuns: 60 },
  );
});

test('a subject that the run never had is an error, and not an agent that does nothing', () => {
  const { history, step } = setUp();
  step();
  expect(history.why(1)).toBeUndefined();
  expect(() => history.why(2)).toThrow('no board for the entity 2');
  expect(() => history.why('squad')).toThrow('no board for the shared board "squad"');
});
