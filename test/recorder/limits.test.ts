import { afterEach, expect, test, vi } from 'vitest';
import { inspect, openRecording } from '../../runtime/debug.ts';
import { AiSystem, defineLayout, SensorSet } from '../../runtime/index.ts';
import { MAX_CELLS, MAX_DESCRIPTIONS } from '../../runtime/protocol/events.ts';
import { MAX_SCENE_AGENTS } from '../../runtime/protocol/messages.ts';
import { shapeOf } from '../../runtime/recorder/catalogue.ts';
import { MAX_KEYS, MAX_NAME_LENGTH } from '../../runtime/values/checks.ts';
import { readTrace } from '../support/trace-reader.ts';

const layout = defineLayout({ count: 'int' });
const { count } = layout.keys;
const kind = { name: 'counter', layout, sensors: new SensorSet().add(count, ({ ai }) => ai.tick) };
const longest = 'n'.repeat(MAX_NAME_LENGTH);

function setUp() {
  const ai = new AiSystem();
  const agent = ai.add(0, kind);
  const inspector = inspect(ai);
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  ai.step(1);
  ai.step(1);

  /** It said why, once; the game steps on; and what came before is saved, as cut short. */
  async function expectStopped(cause: RegExp): Promise<void> {
    expect(error.mock.calls.map(([, thrown]) => String(thrown))).toEqual([
      expect.stringMatching(cause),
    ]);
    expect([ai.step(1), agent.board.get(count), ai.tracer]).toEqual([true, ai.tick, null]);
    expect([...ai.agents].filter(({ board }) => board.tracer !== null)).toEqual([]);
    const recording = await openRecording(await inspector.save());
    expect([recording.cutShort, recording.valueAt(0, 'count', 1)]).toEqual([true, 1]);
  }
  return { ai, agent, inspector, expectStopped };
}

vi.setConfig({ testTimeout: 120_000 });
afterEach(() => vi.restoreAllMocks());

test('names up to the limit are recorded and edited, and longer ones are refused or cut', () => {
  const { ai, agent, inspector } = setUp();
  const { history, link, last } = readTrace(inspector.open());
  const wordy = { name: longest, layout: defineLayout({ [longest]: 'int' }) };
  ai.add(1, wordy, { name: `${longest}!` });
  agent.variables.scope(longest).set(longest, 1);
  link.send({ type: 'set', id: 1, board: 2, key: longest, value: 5 });
  expect(last('result').error).toBeUndefined();
  expect(history.valueAt(1, longest, 2)).toBe(5);
  expect(history.latest()!.agents[1].name).toBe(`${longest.slice(1)}…`);

  const tooLong = `${longest}!`;
  expect(() => defineLayout({ [tooLong]: 'int' })).toThrow(/key's name has at most 4096/);
  expect(() => ai.add(2, { name: tooLong, layout })).toThrow(/kind's name has at most 4096/);
  expect(() => agent.variables.set(tooLong, 1)).toThrow(/variable's name has at most 4096/);
  expect(() => agent.variables.scope(tooLong)).toThrow(/scope's name has at most 4096/);
});

test('pins and saves under way are bounded', () => {
  const { link, last } = readTrace(setUp().inspector.open());
  for (let serial = 0; serial <= MAX_SCENE_AGENTS; serial++) {
    link.send({ type: 'pin', serial, pinned: true });
  }
  expect(last('status').pinned).toHaveLength(MAX_SCENE_AGENTS);
  expect(last('status').pinned.at(-1)).toBe(MAX_SCENE_AGENTS);
  for (let id = 1; id <= 5; id++) link.send({ type: 'save', id });
  expect(last('result')).toMatchObject({ id: 5, error: expect.stringContaining('already') });
});

test('a list of four billion holes is ignored at once', () => {
  const { link, last } = readTrace(setUp().inspector.open());
  const holes = Object.assign([], { length: 2 ** 32 - 1 });
  link.send({ type: 'look', serials: holes });
  link.send({ type: 'breakpoints', id: 1, list: holes });
  expect([last('scene'), last('result'), last('bye')]).toEqual([undefined, undefined, undefined]);
});

test('an event too large for any file stops the recorder', async () => {
  const { ai, agent, expectStopped } = setUp();
  const definition = 'x'.repeat(2 ** 21);
  ai.tracer!.detail(agent, { name: 'huge', subject: 'number', fields: [], definition }, 0, []);
  await expectStopped(/bytes to record, and the limit is 4194304/);
});

test('a recorder that runs out of cells stops', async () => {
  const { ai, expectStopped } = setUp();
  const names = Array.from({ length: MAX_KEYS }, (_, index) => [`k${index}`, 'bool'] as const);
  const wide = { name: 'wide', layout: defineLayout(Object.fromEntries(names)) };
  // Inside named code no segment can begin, so no cell is handed out again.
  ai.writingAs('spawner', () => {
    for (let entity = 1; entity <= MAX_CELLS / MAX_KEYS; entity++) {
      ai.add(entity, wide);
      ai.remove(entity);
    }
  });
  await expectStopped(/boards and keys/);
});

// The numbers are the whole program's, so this comes last.
test('a recorder that runs out of numbers for descriptions stops, and so does the next', async () => {
  const { ai, expectStopped } = setUp();
  for (let index = 0; index < MAX_DESCRIPTIONS; index++) {
    shapeOf('agent', layout, { name: `kind ${index}`, layout });
  }
  ai.add(1, { name: 'one too many', layout });
  await expectStopped(/more kinds, sensors and planners than can be told apart/);

  const late = new AiSystem();
  const boards = [1, 2].map((entity) => late.add(entity, { name: 'late', layout }).board);
  inspect(late);
  expect([late.step(1), late.tracer, ...boards.map(({ tracer }) => tracer)]).toEqual([
    true,
    null,
    null,
    null,
  ]);
});
