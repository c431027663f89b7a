import { afterEach, expect, test, vi } from 'vitest';
import { inspect, openRecording, record } from '../../runtime/debug.ts';
import { AiSystem, defineLayout, SensorSet, vector3 } from '../../runtime/index.ts';
import type { Recorder } from '../../runtime/recorder/recorder.ts';
import { readTrace } from '../support/trace-reader.ts';

const layout = defineLayout({ count: 'int', post: 'vector3' });
const { count, post } = layout.keys;
const kind = { name: 'counter', layout, sensors: new SensorSet().add(count, ({ ai }) => ai.tick) };

function setUp() {
  const ai = new AiSystem();
  const boards = Array.from({ length: 300 }, (_, entity) => ai.add(entity, kind).board);
  const inspector = inspect(ai);
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  const steps = (times: number) => Array.from({ length: times }, () => ai.step(1)).every(Boolean);
  return { ai, boards, inspector, error, steps, recorder: ai.tracer as Recorder };
}

afterEach(() => vi.restoreAllMocks());

const fail = (): never => {
  throw new RangeError('Array buffer allocation failed');
};

test.each<[string, (recorder: Recorder) => unknown]>([
  ['memory runs out in the middle of a write', ({ ring }) => (ring.addPage = fail)],
  ['a keyframe fails', ({ ai }) => ai.detailSources.add({ describe: fail })],
  ['the end of a step fails', (recorder) => (recorder.afterStep = fail)],
])(
  'when %s, it is reported once, the game steps on, and the past is kept',
  async (_name, sabotage) => {
    const { ai, boards, inspector, error, steps, recorder } = setUp();
    const { link, last } = readTrace(inspector.open());
    steps(3);
    link.send({ type: 'freeze', board: 1, key: 'count', on: true });
    link.send({ type: 'hold', serial: 2, on: true });
    sabotage(recorder);

    expect(steps(1100)).toBe(true);
    expect(boards.map((board) => board.get(count))).toEqual(boards.map(() => 1103));
    expect([error.mock.calls.length, ai.tracer, last('bye')]).toEqual([1, null, { type: 'bye' }]);
    const recording = await openRecording(await inspector.save());
    expect([recording.cutShort, recording.valueAt(5, 'count', 2)]).toEqual([true, 2]);
  },
);

test('a live history whose recorder failed answers nothing', () => {
  const { ai, steps, recorder } = setUp();
  const history = record(ai);
  recorder.afterStep = fail;
  steps(2);
  expect(() => history.findings()).toThrow('Recording failed');
});

test('a channel that throws is reported once and disconnected, and its hold ends', () => {
  const { inspector, error, steps } = setUp();
  const channel = inspector.open();
  const { link } = readTrace(channel);
  link.send({ type: 'pause' });
  channel.addEventListener('message', fail);
  link.send({ type: 'step' });
  expect([steps(3), error.mock.calls.length]).toEqual([true, 1]);
});

test('a command that fails is reported once, and costs only its own reader', () => {
  const { inspector, error, steps, recorder } = setUp();
  const { link, last } = readTrace(inspector.open());
  const other = readTrace(inspector.open());
  link.send({ type: 'pause' });
  recorder.interception.mark = fail;
  link.send({ type: 'freeze', board: 1, key: 'count', on: true });
  link.send({ type: 'pause' });
  expect([steps(3), error.mock.calls.length, last('bye')]).toEqual([true, 1, { type: 'bye' }]);
  expect(other.history.lastTick).toBe(3);
});

test('a fault in the very first keyframe is reported, and not thrown at the game', () => {
  const { ai, inspector, error, steps } = setUp();
  inspector.dispose();
  ai.detailSources.add({ describe: fail });
  inspect(ai);
  expect([steps(3), error.mock.calls.length, ai.tracer]).toEqual([true, 1, null]);
});

test('a watched recorder says what it costs', () => {
  const { inspector, steps } = setUp();
  const { history } = readTrace(inspector.open());
  steps(130);
  expect(history.overhead).toBeGreaterThan(0);
});

test('the first read of an unset place has the stack of that very read', () => {
  const { ai, boards } = setUp();
  const history = record(ai);
  (function walkToPost() {
    boards[0].getVector3(post, vector3());
    boards[0].getVector3(post, vector3());
  })();
  const stacks = [...history.latest()!.events(1)].map(({ stack }) => stack);
  expect(stacks).toEqual([undefined, expect.stringContaining('walkToPost')]);
});
