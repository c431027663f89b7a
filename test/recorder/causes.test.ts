import { expect, test } from 'vitest';
import { record } from '../../runtime/debug.ts';
import {
  AiSystem,
  defineLayout,
  SensorSet,
  SharedBlackboard,
  vector3,
  type Kind,
} from '../../runtime/index.ts';

const layout = defineLayout({ alert: 'float', seen: 'bool', night: 'bool', post: 'vector3' });
const { alert, seen, night, post } = layout.keys;

function setUp(kind: Partial<Kind> = {}, options = {}) {
  const ai = new AiSystem(options);
  const history = record(ai);
  const agent = ai.add(1, { name: 'guard', layout, ...kind });
  const events = () => [...history.latest()!.events()].reverse();
  return { ai, history, agent, board: agent.board, events };
}

test('each write names the sensor, action, observer or game code that made it', () => {
  const sensors = new SensorSet().add(alert, () => 1, { name: 'threat' });
  const brain = {
    name: 'calm',
    tick: ({ board }) => (board.setFloat(alert, 2), 'running' as const),
  };
  const { ai, history, board } = setUp({ sensors, brain });
  board.addObserver(seen, () => board.setFloat(alert, 4), 'startle');

  ai.step(1);
  ai.writingAs('combat', () => {
    board.setBool(seen, true);
    board.setFloat(alert, 5);
  });
  board.setFloat(alert, 5);
  board.clear(alert);

  expect(history.changes(1, 'alert')).toEqual([
    { tick: 1, value: 1, writer: { kind: 'sensor', name: 'threat' } },
    { tick: 1, value: 2, writer: { kind: 'action', name: 'calm' } },
    { tick: 1, value: 4, writer: { kind: 'observer', name: 'startle' } },
    { tick: 1, value: 5, writer: { kind: 'game', name: 'combat' } },
    { tick: 1, value: undefined, writer: { kind: 'game', name: 'game' } },
  ]);
});

test('a write lists the observers that it reached, and their writes point back at it', () => {
  const { board, events } = setUp();
  board.addObserver(seen, () => board.setFloat(alert, 1), 'first');
  board.addObserver(alert, () => {}, 'inner');
  board.addObserver(seen, () => {}, 'second');
  board.setBool(seen, true);
  board.setBool(seen, true);

  const [outer, inner, unchanged] = events().filter(({ type }) => type === 'write');
  expect(outer).toMatchObject({ value: true, previous: undefined, told: ['first', 'second'] });
  expect(inner).toMatchObject({ told: ['inner'], writer: { name: 'first' }, trigger: outer.id });
  expect(unchanged).toMatchObject({ changed: false, value: true, told: [], trigger: undefined });
});

test("a posted write keeps its poster, and an action's write points at the action's start", () => {
  const watch = new SharedBlackboard(layout, 'watch');
  const tick = (agent) => {
    agent.board.setFloat(alert, agent.ai.tick);
    watch.post((board) => board.setBool(seen, true));
    return 'running' as const;
  };
  const { ai, history, events } = setUp({ brain: { name: 'shout', tick } });
  ai.share(watch);
  ai.step(1);
  record(ai);
  ai.step(1);

  const byId = new Map(events().map((event) => [event.id, event]));
  const [own, posted] = events().filter(({ type, tick }) => type === 'write' && tick === 2);
  expect(byId.get(own.trigger!)).toMatchObject({ type: 'action-started', tick: 1 });
  expect(byId.get(posted.trigger!)).toMatchObject({ type: 'posted', writer: { name: 'shout' } });
  expect(history.changes(watch, 'seen')[0].writer).toEqual({ kind: 'action', name: 'shout' });
});

test('failures, errors, notes, refused variables and reads of unset places are events', () => {
  const tick = (agent) => {
    agent.board.getVector3(post, vector3());
    agent.variables.set('ammo', 1.5, 'int');
    if (agent.ai.tick === 2) throw new Error('boom');
    return agent.fail('no path');
  };
  const { ai, events } = setUp({ brain: { name: 'go', tick } }, { onError: () => {} });
  ai.note('door <b>opened</b> 🚪');
  ai.step(1);
  ai.step(1);

  const of = (wanted) => events().find(({ type }) => type === wanted);
  expect(of('note')).toMatchObject({ tick: 0, text: 'door <b>opened</b> 🚪' });
  expect(of('unset-read')).toMatchObject({ key: { name: 'post' }, writer: { name: 'go' } });
  expect(of('refused')).toMatchObject({ text: expect.stringContaining('"ammo"') });
  expect(of('action-ended')).toMatchObject({ outcome: 'failed', reason: 'no path' });
  expect(of('error')).toMatchObject({ tick: 2, text: expect.stringContaining('boom') });
});

test("a sensor's last run is kept apart from its last change, for all agents and for each", () => {
  const sensors = new SensorSet()
    .addGlobal(night, () => true)
    .add(alert, ({ ai, entity }) => Math.min(ai.tick, entity * 2))
    .add(seen, () => false);
  const kind = { name: 'guard', layout, sensors };
  const { ai, history } = setUp(kind);
  ai.add(2, kind);
  for (let step = 0; step < 20; step++) ai.step(1);
  record(ai);
  ai.step(1);

  const moment = history.latest()!;
  expect(moment.sensors()).toMatchObject([
    { sensor: { name: 'night' }, runs: 21, lastRan: 21, lastChanged: 1, sameForAll: false },
    { sensor: { name: 'alert' }, runs: 42, lastRan: 21, lastChanged: 4, sameForAll: false },
    { sensor: { name: 'seen' }, runs: 42, lastRan: 21, lastChanged: 1, sameForAll: true },
  ]);
  expect(moment.sensors(moment.agents[0])[1]).toMatchObject({ lastRan: 21, lastChanged: 2 });
  expect(history.at(3)!.sensors()[1]).toMatchObject({ runs: 6, lastRan: 3, lastChanged: 3 });
  expect(history.at(20)!.schedule).toMatchObject({ population: 2, thought: 2 });
});

test('a mistyped key, a stranger and a tick that is not held are errors, never "unset"', () => {
  const { ai, history, agent } = setUp();
  agent.variables.scope('patrol').set('waypoint', 2, 'int');
  ai.step(1);
  expect(history.valueAt(1, ['patrol', 'waypoint'], 1)).toBe(2);
  expect(history.valueAt(1, 'alert', 1)).toBeUndefined();
  expect(() => history.valueAt(1, 'alret', 1)).toThrow('Did you mean "alert"?');
  expect(() => history.changes(9, 'alert')).toThrow('no board for the entity 9');
  expect(() => history.valueAt(1, 'alert', 2)).toThrow('has ticks 0 to 1');
});

test('a post keeps its poster when the board moves to another system before it is applied', () => {
  const squad = new SharedBlackboard(layout, 'squad');
  const other = new AiSystem();
  const theirs = record(other);
  const tick = () => {
    squad.post((board) => board.setBool(seen, true));
    other.share(squad);
    return 'running' as const;
  };
  const { ai } = setUp({ brain: { name: 'shout', tick } });
  ai.share(squad);
  ai.step(1);
  expect(theirs.changes(squad, 'seen')).toEqual([
    { tick: 0, value: true, writer: { kind: 'action', name: 'shout' } },
  ]);
});

test('an action in whose stop the recording begins does not run for ever', () => {
  const ai = new AiSystem();
  let history: ReturnType<typeof record> | undefined;
  const stop = () => void (history ??= record(ai));
  ai.add(1, { name: 'guard', layout, brain: { name: 'nod', tick: () => 'succeeded', stop } });
  ai.step(1);
  ai.step(1);
  expect(history!.find('doing("nod")')).toEqual([]);
});

test('a post to a board that another system lists keeps its poster', () => {
  const squad = new SharedBlackboard(layout, 'squad');
  const other = new AiSystem();
  const theirs = record(other);
  other.share(squad);
  const tick = () => (squad.post((board) => board.setBool(seen, true)), 'running' as const);
  setUp({ brain: { name: 'shout', tick } }).ai.step(1);
  squad.write((board) => board.setBool(seen, false));
  expect(theirs.changes(squad, 'seen').map(({ writer }) => writer.name)).toEqual(['shout', 'game']);
});
