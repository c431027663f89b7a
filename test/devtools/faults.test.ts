import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { MESSAGE_LIMITS } from '../../devtools/model/allowance.ts';
import { HistoryCap } from '../../devtools/model/history-cap.ts';
import { PanelModel } from '../../devtools/model/panel-model.ts';
import { CREDIT_WINDOW } from '../../devtools/model/trace-reader.ts';
import { openRecording } from '../../runtime/debug.ts';
import { directChannel, listen, post } from '../../runtime/protocol/channel.ts';
import { PROTOCOL_VERSION, type Message } from '../../runtime/protocol/messages.ts';
import { survivors, weakly } from '../support/collected.ts';
import { fuzzRuns, fuzzTime } from '../support/fuzz.ts';
import { mutated } from '../support/mutated.ts';
import { recordCrowd, traceOf } from '../support/recordings.ts';
import { advance, newMemory, openModel, ORIGIN, startCamp, watchCamp } from './watched-camp.ts';

const words = traceOf(recordCrowd(2, 3))[0].slice();
const welcome: Message = { type: 'welcome', version: PROTOCOL_VERSION, name: 'posed', run: '1' };
const status: Message = { type: 'status', paused: false, selected: 1, pinned: [1] };

/** A page that poses as a game, and sends whatever it likes. */
function pose(model: PanelModel) {
  const [ours, theirs] = directChannel();
  const credited = new Promise<void>((resolve) =>
    listen(ours, (command) => (command as { type: string }).type === 'credit' && resolve()),
  );
  model.games.offer(theirs, 'http://advert.test');
  const send = (message: unknown): void => post(ours, message);
  send(welcome);
  return { send, credited, game: model.games.all.value.at(-1)! };
}

afterEach(() => vi.restoreAllMocks());

test('a game that is not on show cannot fill the panel, and the one on show goes on', async () => {
  const { camp, model, session } = await watchCamp();
  const { send, game } = pose(model);
  send({ type: 'batch', segment: 0, words });
  expect([game.ended.value, game.trace.history.bytes]).toEqual([true, 0]);
  expect(model.games.all.value).toEqual([session.game]);
  await advance(camp, session);
});

test('a game on show is cut off once it has overdrawn its credit, and its history stays', async () => {
  const model = openModel();
  const { send, credited, game } = pose(model);
  await credited;
  send({ type: 'batch', segment: 0, words });
  send({ type: 'batch', segment: 0, words: new Int32Array(CREDIT_WINDOW / 4) });
  expect(game.ended.value).toBe(false);
  send({ type: 'batch', segment: 0, words });
  expect(game.trace.damage.value).toMatch(/disconnected, because it sent more of its trace/);
  expect(model.session.value?.moment.value?.tick).toBe(3);
});

test('a flood of messages is cut off, but a burst is not', () => {
  vi.spyOn(performance, 'now').mockReturnValue(0);
  const { send, game } = pose(openModel());
  for (let sent = 1; sent < MESSAGE_LIMITS.burst; sent++) send({ type: 'result', id: 0 });
  expect(game.ended.value).toBe(false);
  send(status);
  expect(game.trace.damage.value).toMatch(/more than 1000 messages a second/);
  expect(game.ended.value).toBe(true);
});

test('a list of four billion holes is ignored at once', () => {
  const { send, game } = pose(openModel());
  const holes = Object.assign([], { length: 2 ** 32 - 1 });
  send({ ...status, pinned: holes });
  send({ type: 'marks', held: holes, frozen: holes, capturing: holes });
  expect([game.status.value.pinned, game.marks.value.held]).toEqual([[], []]);
});

test('mangled messages raise no error in the panel', fuzzTime, async () => {
  const error = vi.spyOn(console, 'error');
  const mark = { board: 1, key: 'count' };
  const samples: Message[] = [
    welcome,
    status,
    { type: 'ready' },
    { type: 'batch', segment: 0, words },
    { type: 'wanted', serials: [1, 2] },
    { type: 'marks', held: [1], frozen: [mark], capturing: [mark] },
    { type: 'hit', id: 1, serial: 1, name: 'one', tick: 2 },
    { type: 'saved', id: 1, bytes: new Uint8Array(2) },
    { type: 'result', id: 1, error: 'no' },
    { type: 'bye', dropped: true },
  ];
  const property = fc.asyncProperty(fc.array(mutated(samples)), async (messages) => {
    const model = new PanelModel(newMemory(), new HistoryCap(newMemory()));
    model.visible.value = true;
    const { send, credited, game } = pose(model);
    await credited;
    send({ type: 'batch', segment: 0, words });
    messages.forEach(send);
    model.dispose();
    expect([game.trace.history.valueAt(1, 'count', 2), error.mock.calls]).toEqual([2, []]);
  });
  await fc.assert(property, fuzzRuns(100));
});

test("a channel that throws on the panel's side is reported once, and its game can be saved", async () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  const camp = startCamp();
  const channel = camp.inspector.open();
  const model = openModel();
  model.games.offer(channel, ORIGIN);
  const session = model.session.value!;
  await advance(camp, session, 2);
  channel.postMessage = () => {
    throw new Error('The port is detached.');
  };
  session.togglePause();
  expect([session.game.ended.value, camp.ai.step(1)]).toEqual([true, true]);
  model.dispose();
  expect(error).toHaveBeenCalledOnce();
  expect((await openRecording(await session.game.trace.history.save())).lastTick).toBe(2);
});

test('a disposed panel that is kept holds no history', async () => {
  const camp = startCamp();
  const model = openModel();
  model.games.offer(camp.inspector, ORIGIN);
  await vi.waitUntil(() => model.session.value!.moment.value !== undefined, 20_000);
  const refs = weakly(() => ({ history: model.games.shown.value!.trace.history }));
  model.dispose();
  expect(await survivors(refs)).toEqual([]);
});
