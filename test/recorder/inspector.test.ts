import { expect, test, vi } from 'vitest';
import { inspect, record } from '../../runtime/debug.ts';
import {
  AiSystem,
  defineLayout,
  SensorSet,
  SharedBlackboard,
  vector3,
  type World,
} from '../../runtime/index.ts';
import { directChannel, listen, post } from '../../runtime/protocol/channel.ts';
import type { Recorder } from '../../runtime/recorder/recorder.ts';
import { readTrace } from '../support/trace-reader.ts';

const layout = defineLayout({ count: 'int', target: 'entity' });
const { count, target } = layout.keys;
const kind = { name: 'counter', layout, sensors: new SensorSet().add(count, ({ ai }) => ai.tick) };

function setUp(agents = 1, keep?: number, world?: World) {
  const ai = new AiSystem({ world });
  for (let entity = 0; entity < agents; entity++) ai.add(entity, kind);
  const inspector = inspect(ai, { keep });
  const steps = (times: number) => Array.from({ length: times }, () => ai.step(0.5));
  return { ai, inspector, steps, ring: (ai.tracer as Recorder).ring, board: ai.boardOf(0)! };
}

test('a reader that connects after the fact starts with the past', () => {
  const { inspector, steps } = setUp();
  steps(5);
  expect(readTrace(inspector.open()).history.valueAt(0, 'count', 3)).toBe(3);
});

test('the ring stays within its bytes for a stalled reader, which then refuses to pass as whole', () => {
  const { inspector, steps, ring } = setUp(200, 2 ** 20);
  const { history, link, messages } = readTrace(inspector.open(), 0);
  steps(1000);
  expect(ring.bytes).toBeLessThanOrEqual(2 ** 20);
  expect(messages.filter(({ type }) => type === 'batch')).toEqual([]);

  link.send({ type: 'credit', bytes: 1e9 });
  expect(history.at(1)).toBeUndefined();
  expect(history.valueAt(7, 'count', 1000)).toBe(1000);
  expect(() => history.changes(7, 'count')).toThrow('Some of this run was');
  expect(history.changes(7, 'count', { partial: true }).at(-1)?.value).toBe(1000);
});

test('the ring is bounded in a game that writes and never steps, and record still has it all', () => {
  const { ai, board, ring } = setUp(1, 2 ** 19);
  const history = record(ai);
  for (let value = 0; value < 200_000; value++) {
    if (value === 100_000) board.addObserver(count, () => {});
    board.setInt(count, value);
  }
  expect(ring.bytes).toBeLessThanOrEqual(2 ** 19);
  expect(history.changes(0, 'count').filter(({ value }, index) => value === index)).toHaveLength(
    200_000,
  );
});

test('a write between steps reaches a reader by itself, over a real port', async () => {
  const { inspector, board, steps } = setUp();
  const { port1, port2 } = new MessageChannel();
  const { history } = readTrace(port2 as never);
  inspector.connect(port1 as never);
  steps(1);
  await expect.poll(() => history.lastTick).toBe(1);
  board.setInt(count, 99);
  await expect.poll(() => history.valueAt(0, 'count', 1)).toBe(99);
  port1.close();
});

test('pause holds time, step lets one step through, and a hold ends with its reader', () => {
  const { ai, inspector, steps } = setUp();
  const { link, last } = readTrace(inspector.open());
  link.send({ type: 'pause' });
  expect([steps(2), ai.time, last('status').paused]).toEqual([[false, false], 0, true]);
  link.send({ type: 'step' });
  expect(steps(2)).toEqual([true, false]);
  link.close();
  expect([steps(1), ai.time]).toEqual([[true], 1]);
});

test('an edit takes the normal write path, also on a shared board, and a bad one says why', () => {
  const { ai, inspector, board } = setUp();
  const squad = new SharedBlackboard(layout, 'squad');
  ai.share(squad);
  const told = vi.fn();
  board.addObserver(count, told);
  const { history, link, last } = readTrace(inspector.open());

  link.send({ type: 'set', id: 1, board: 1, key: 'count', value: 7 });
  link.send({ type: 'set', id: 2, board: 2, key: 'target', value: null });
  expect([board.get(count), squad.values.get(target), told.mock.calls.length]).toEqual([
    7,
    null,
    1,
  ]);
  expect(history.changes(0, 'count')[0].writer.kind).toBe('debugger');

  link.send({ type: 'set', id: 3, board: 1, key: 'count', value: 1.5 });
  expect(last('result')).toMatchObject({ id: 3, error: expect.stringContaining('"count"') });
  link.send({ type: 'clear', id: 4, board: 1, key: 'count' });
  expect(board.isSet(count)).toBe(false);
});

test('an entity that a key names is followed until it is gone, and keeps its last place', () => {
  const wolf = { x: 1, alive: true };
  const { inspector, board, steps } = setUp(1, undefined, {
    positionOf: (entity, out) => entity === 9 && !!Object.assign(out, { x: wolf.x, y: 0 }),
    exists: (entity) => entity !== 9 || wolf.alive,
    nameOf: (entity) => (entity === 9 ? 'wolf' : undefined),
  });
  const { history, link, last } = readTrace(inspector.open());
  board.setEntity(target, 9);
  steps(1);
  wolf.x = 5;
  steps(1);
  Object.assign(wolf, { alive: false, x: 99 });
  steps(1);

  const place = vector3();
  const seen = [1, 2, 3].map((tick) => {
    const moment = history.at(tick)!;
    return [moment.nameOf(9), moment.positionOf(9, place) && place.x, moment.isGone(9)];
  });
  expect(seen).toEqual([
    ['wolf', 1, false],
    ['wolf', 5, false],
    ['wolf', 5, true],
  ]);
  link.send({ type: 'look', serials: [1] });
  const { link: named } = last('scene').scene.agents[0].keys[1];
  expect(named).toMatchObject({ name: 'wolf', gone: true, position: { x: 5 } });
});

test('a world that throws for the debugger is reported once, and the game steps on', () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  const { steps } = setUp(3, undefined, {
    positionOf: () => (undefined as never as World).up as never,
  });
  expect(steps(3)).toEqual([true, true, true]);
  expect(error).toHaveBeenCalledOnce();
  error.mockRestore();
});

test('a reader of another version is told the version, and gets nothing else', () => {
  const { inspector } = setUp();
  const [ours, theirs] = directChannel();
  const heard: unknown[] = [];
  inspector.connect(theirs);
  listen(ours, (message) => heard.push(message));
  post(ours, { type: 'hello', version: 999, reader: 'future' });
  post(ours, { type: 'credit', bytes: 1e6 });
  expect(heard).toMatchObject([{ type: 'welcome', version: 1 }]);
});

test('a system has one inspector, and disposing of it says goodbye and lets go', () => {
  const { ai, inspector, board, steps } = setUp();
  expect(inspect(ai, { keep: 'all' })).toBe(inspector);
  expect((ai.tracer as Recorder).ring.keep).toBe(Infinity);
  const { link, last } = readTrace(inspector.open());
  link.send({ type: 'pause' });
  inspector.dispose();
  expect([last('bye').type, ai.tracer, board.tracer, steps(1)]).toEqual([
    'bye',
    null,
    null,
    [true],
  ]);
  expect(inspect(ai)).not.toBe(inspector);
});
