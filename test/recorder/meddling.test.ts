import { Session } from 'node:inspector';
import { expect, test, vi } from 'vitest';
import { inspect, openRecording } from '../../runtime/debug.ts';
import { AiSystem, Blackboard, defineLayout, SensorSet, type Kind } from '../../runtime/index.ts';
import type { Breakpoint } from '../../runtime/protocol/messages.ts';
import { buildScene } from '../../runtime/protocol/scene.ts';
import { readTrace } from '../support/trace-reader.ts';

const layout = defineLayout({ count: 'int', alert: 'float' });
const { count, alert } = layout.keys;
const sensors = new SensorSet().add(count, ({ ai, entity }) => ai.tick + entity);

function setUp(brain?: Kind['brain'], keep?: number) {
  const ai = new AiSystem();
  const boards = [0, 1].map(
    (entity) => ai.add(entity, { name: 'one', layout, sensors, brain }).board,
  );
  const inspector = inspect(ai, { keep });
  const reader = readTrace(inspector.open());
  const steps = (times: number) => Array.from({ length: times }, () => ai.step(1));
  const breakOn = (condition: string, effect: Breakpoint['effect'], entity: number | null = null) =>
    reader.link.send({ type: 'breakpoints', id: 1, list: [{ id: 7, condition, effect, entity }] });
  return { ai, boards, inspector, steps, breakOn, ...reader };
}

/** The names of the functions on the stack each time that the JavaScript debugger stopped. */
function pausesDuring(work: () => void): string[][] {
  const pauses: string[][] = [];
  const session = new Session();
  session.connect();
  session.on('Debugger.paused', ({ params }) => {
    pauses.push(params.callFrames.map((frame) => frame.functionName));
    session.post('Debugger.resume');
  });
  session.post('Debugger.enable');
  work();
  session.disconnect();
  return pauses;
}

test('a breakpoint holds the game after the step on which it turned true, and only then', () => {
  const { ai, steps, breakOn, link, last } = setUp();
  breakOn('count >= 3', 'game', 0);
  expect(steps(4)).toEqual([true, true, true, false]);
  expect(last('hit')).toMatchObject({ id: 7, serial: 1, tick: 3 });
  link.send({ type: 'resume' });
  steps(3);
  expect(ai.tick).toBe(6);
});

test('what game code writes between steps holds the game before the next one', () => {
  const { boards, steps, breakOn } = setUp();
  breakOn('alert > 0.5', 'game');
  boards[1].setFloat(alert, 1);
  expect(steps(1)).toEqual([false]);
});

test('a breakpoint can hold each agent alone, until its reader goes', () => {
  const { ai, boards, steps, breakOn, link, last } = setUp();
  breakOn('count == 3', 'agent');
  steps(6);
  expect([boards.map((board) => board.get(count)), last('marks').held]).toEqual([
    [3, 3],
    [2, 1],
  ]);
  link.close();
  steps(1);
  expect([boards[0].get(count), ai.agentOf(0)!.held]).toEqual([7, false]);
});

test('a breakpoint stops in the JavaScript debugger with the writer on the stack', () => {
  const { boards, steps, breakOn } = setUp({ name: 'chase', tick: () => 'running' });
  breakOn('alert > 0.5', 'debugger');
  const pauses = pausesDuring(function raiseTheAlarm() {
    boards[0].setFloat(alert, 0.2);
    boards[0].setFloat(alert, 0.9);
    boards[0].setFloat(alert, 1);
  });
  expect(pauses).toEqual([expect.arrayContaining(['raiseTheAlarm'])]);
  breakOn('doing("chase")', 'debugger', 1);
  expect(pausesDuring(() => steps(2))).toEqual([expect.arrayContaining(['think'])]);
});

test('a bad condition is refused, and the breakpoints that were set stay', () => {
  const { steps, breakOn, last } = setUp();
  breakOn('count >= 2', 'game');
  breakOn('count >', 'game');
  expect(last('result').error).toBeDefined();
  expect(steps(2)).toEqual([true, false]);
});

test('a frozen key keeps its value and version, takes edits, and thaws when its reader goes', () => {
  const { boards, steps, link, history, last } = setUp();
  const told = vi.fn();
  steps(1);
  boards[0].addObserver(count, told);
  link.send({ type: 'freeze', board: 1, key: 'count', on: true });
  steps(2);
  expect([boards[0].clear(count), boards[0].get(count), boards[0].versionOf(count)]).toEqual([
    false,
    1,
    1,
  ]);
  expect([told.mock.calls, boards[1].get(count)]).toEqual([[], 4]);
  expect(last('marks').frozen).toEqual([{ board: 1, key: 'count' }]);
  expect([...history.latest()!.events(1)].filter(({ type }) => type === 'blocked')).toHaveLength(2);

  link.send({ type: 'set', id: 2, board: 1, key: 'count', value: 50 });
  steps(1);
  expect(boards[0].get(count)).toBe(50);
  link.close();
  steps(1);
  expect([boards[0].get(count), Object.getPrototypeOf(boards[0])]).toEqual([
    5,
    Blackboard.prototype,
  ]);
});

test('capturing stacks gives each write of that key its own stack', () => {
  const { boards, steps, link, history } = setUp();
  link.send({ type: 'capture', board: 1, key: 'alert', on: true });
  (function takeDamage() {
    boards[0].setFloat(alert, 1);
  })();
  steps(1);
  const writes = [...history.latest()!.events(1)].filter(({ type }) => type === 'write');
  expect(writes.map(({ stack }) => stack)).toEqual([
    undefined,
    expect.stringContaining('takeDamage'),
  ]);
});

test("an overlay is shown a panel's past and its matches, until that panel goes", () => {
  const { inspector, steps, link, history, last } = setUp();
  const overlay = readTrace(inspector.open(), 0);
  const look = () => (
    overlay.link.send({ type: 'look', serials: [2] }),
    overlay.last('scene').scene
  );
  steps(5);
  link.send({ type: 'highlight', condition: 'count > 5' });
  expect(look().matches).toEqual({ condition: 'count > 5', serials: [2] });
  link.send({ type: 'show', scene: buildScene(history.at(2)!, []) });
  expect([look(), last('wanted').serials]).toMatchObject([{ tick: 2, past: { liveTick: 5 } }, [2]]);
  link.close();
  expect(look()).toMatchObject({ tick: 5, matches: undefined });
});

test('an overlay gets findings with no panel open', () => {
  const { boards, steps, link, last } = setUp();
  boards[1].setFloat(alert, NaN);
  steps(2);
  link.send({ type: 'look', serials: [], findings: true });
  expect(last('scene').scene.findings).toMatchObject([{ serial: 2, kind: 'not-a-number' }]);
});

test('a recording holds the moment of saving, though the game steps on and reuses its ring', async () => {
  const { inspector, steps } = setUp(undefined, 2 ** 18);
  steps(10);
  const saving = inspector.save();
  steps(20_000);
  const recording = await openRecording(await saving);
  expect(recording.changes(0, 'count').map(({ value }) => value)).toEqual([
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
  ]);
  expect((await openRecording(await recording.save())).lastTick).toBe(10);
});
