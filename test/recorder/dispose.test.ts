import { getEventListeners } from 'node:events';
import { afterEach, expect, test, vi } from 'vitest';
import { inspect, record, watch } from '../../runtime/debug.ts';
import { AiSystem, defineLayout, SensorSet } from '../../runtime/index.ts';
import { Link } from '../../runtime/protocol/link.ts';
import type { Recorder } from '../../runtime/recorder/recorder.ts';
import { survivors, weakly } from '../support/collected.ts';
import { readTrace } from '../support/trace-reader.ts';

const layout = defineLayout({ count: 'int' });
const { count } = layout.keys;
const kind = { name: 'counter', layout, sensors: new SensorSet().add(count, ({ ai }) => ai.tick) };

function crowd(): AiSystem {
  const ai = new AiSystem();
  for (let entity = 0; entity < 300; entity++) ai.add(entity, kind);
  return ai;
}

/** Every buffer that the recorder of a system has filled. */
function buffersOf(ai: AiSystem): Record<string, WeakRef<object>> {
  return weakly(() => {
    const { ring, tape } = ai.tracer as Recorder;
    const arrays = [tape.words, tape.stamps, ...ring.snapshot().flat()];
    return Object.fromEntries(arrays.map(({ buffer }, index) => [`buffer ${index}`, buffer]));
  });
}

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('the past is collected though the game keeps the inspector and all that it gave out', async () => {
  const ai = crowd();
  const inspector = inspect(ai, { keep: 2 ** 20 });
  const { port1 } = new MessageChannel();
  const channel = inspector.open();
  const kept = [inspector, channel, inspector.connect(port1), new Link(channel)] as const;
  kept[3].start(() => {});
  kept[3].send({ type: 'credit', bytes: 1000 });
  kept[3].send({ type: 'look', serials: [1], findings: true });
  for (let step = 0; step < 400; step++) ai.step(1);
  const buffers = buffersOf(ai);
  expect(await survivors(buffers)).toContain('buffer 0');

  inspector.dispose();
  expect(await survivors(buffers)).toEqual([]);
  expect(getEventListeners(port1, 'message')).toEqual([]);
  expect(() => kept[2]()).not.toThrow();
});

test('the past is collected though the game keeps a disposed watcher', async () => {
  const watcher = watch<{ health: number }>({ fields: { health: 'int' } });
  const thing = watcher.add({ health: 1 });
  for (; thing.health < 100; thing.health++) watcher.step(0.1);
  const buffers = buffersOf(watcher.ai);
  watcher.dispose();
  expect(await survivors(buffers)).toEqual([]);
  expect(watcher.step(0.1)).toBe(true);
});

test('no timer is left, even for a write that was about to be sent', () => {
  vi.useFakeTimers();
  const ai = crowd();
  const inspector = inspect(ai);
  readTrace(inspector.open());
  ai.agentOf(0)!.board.set(count, 7);
  expect(vi.getTimerCount()).toBe(1);
  inspector.dispose();
  ai.agentOf(0)!.board.set(count, 8);
  expect(vi.getTimerCount()).toBe(0);
});

test('disposing in the middle of a step is quiet, and the step goes on', () => {
  const error = vi.spyOn(console, 'error');
  const ai = crowd();
  const inspector = inspect(ai);
  ai.agentOf(5)!.board.addObserver(count, () => inspector.dispose());
  ai.writingAs('the loop', () => ai.step(1));
  expect([ai.agentOf(299)!.board.get(count), ai.tracer, error.mock.calls]).toEqual([1, null, []]);
});

test('a history that is still recording outlives the inspector', () => {
  const ai = crowd();
  const inspector = inspect(ai);
  const history = record(ai);
  inspector.dispose();
  ai.step(1);
  history.stop();
  expect(history.valueAt(7, 'count', 1)).toBe(1);
});
