import { signal } from '@preact/signals';
import { expect, onTestFinished, test, vi } from 'vitest';
import { plotOf, runsOf } from '../../devtools/model/lane-shapes.ts';
import { Playhead } from '../../devtools/model/playhead.ts';
import { History } from '../../runtime/history/history.ts';
import type { Scene } from '../../runtime/protocol/scene.ts';
import { readTrace } from '../support/trace-reader.ts';
import { layout } from './camp.ts';
import {
  advance,
  boardNamed,
  rowOf,
  startCamp,
  watchCamp,
  type RunningCamp,
} from './watched-camp.ts';

/** What an overlay is given when it asks for these agents. */
function overlayOf({ inspector }: RunningCamp): (serials?: number[]) => Scene {
  const { link, last } = readTrace(inspector, 0);
  return (serials = []) => {
    link.send({ type: 'look', serials });
    return last('scene').scene;
  };
}

/** The batches of a camp's first 3,500 ticks, which fill four segments. */
function longRun(): { segment: number; words: Int32Array }[] {
  const { ai, inspector } = startCamp();
  const { messages } = readTrace(inspector);
  while (ai.tick < 3500) ai.step(0.05);
  return messages.filter((message) => message.type === 'batch');
}

test('the past stays still as the game runs, and cannot be edited', async () => {
  const { camp, session } = await watchCamp();
  await advance(camp, session, 30);
  session.editor.begin(rowOf(session, 'Ilse', 'arrows'));
  session.editor.type('2');
  session.playhead.goToTick(10);
  camp.ai.step(0.05);
  await expect.poll(() => session.game.trace.latest.value?.tick).toBe(32);
  expect(rowOf(session, 'Ilse', 'clock').state.value).toBeCloseTo(0.5);

  await session.editor.commit();
  await session.editor.clear(rowOf(session, 'Ilse', 'arrows'));
  expect(camp.ai.boardOf(2)!.get(layout.keys.arrows)).toBe(6);
  session.playhead.goLive();
  await session.editor.commit();
  expect(camp.ai.boardOf(2)!.get(layout.keys.arrows)).toBe(2);
});

test('the overlay follows the playhead and the filter, until the panel is live or hidden', async () => {
  const { camp, session, model } = await watchCamp();
  const look = overlayOf(camp);
  const { serial } = boardNamed(session, 'Ilse');
  await advance(camp, session, 20);
  camp.ai.boardOf(2)!.set(layout.keys.arrows, 0);
  await advance(camp, session, 20);
  session.preferences.search.value = 'arrows > 3';
  await expect.poll(() => look().matches?.serials).toHaveLength(2);

  session.playhead.goToTick(10);
  const arrows = () =>
    look([serial]).agents[0]?.keys.find(({ key }) => key.name === 'arrows')?.value;
  await expect.poll(arrows).toBe(6);
  expect(look([serial])).toMatchObject({ tick: 10, past: { liveTick: 41, trails: [{ serial }] } });
  expect(look([serial]).matches?.serials).toHaveLength(3);

  model.visible.value = false;
  await expect.poll(arrows).toBe(0);
  expect(look().matches).toBeUndefined();
  model.visible.value = true;
  await expect.poll(arrows).toBe(6);
  session.playhead.goLive();
  await expect.poll(() => look().past).toBeUndefined();
});

test('the playhead steps over a gap, and never stands in one', () => {
  const history = new History();
  for (const { segment, words } of longRun()) if (segment !== 1) history.append(segment, words);
  const [{ from, to }] = history.gaps;
  const playhead = new Playhead(history, signal(history.latest()));
  const after = (move: () => void): number => (move(), playhead.moment.value!.tick);
  expect(after(() => playhead.goToTick(from + 5))).toBe(from - 1);
  expect(after(() => playhead.stepTicks(1))).toBe(to + 1);
  expect(after(() => playhead.stepTicks(-1))).toBe(from - 1);
  expect(after(() => playhead.goToTick(to - 5))).toBe(to + 1);
  expect(after(() => playhead.goToTick(-5))).toBe(0);
  playhead.stepTicks(9999);
  expect(playhead.isLive.value).toBe(true);
});

test('a tick that is dropped stays on show until the playhead leaves it', () => {
  const history = new History({ keep: 1 });
  const latest = signal(history.latest());
  const playhead = new Playhead(history, latest);
  for (const { segment, words } of longRun()) {
    history.append(segment, words);
    if (history.lastTick === 20) playhead.goToTick(10);
  }
  latest.value = history.latest();
  const moment = playhead.moment.value!;
  expect(playhead.isDropped.value).toBe(true);
  expect(moment.valueOf(moment.agents[0], layout.list.indexOf(layout.keys.clock))).toBeCloseTo(0.5);
  playhead.stepTicks(1);
  expect(playhead.moment.value!.tick).toBe(history.firstTick);
  expect(playhead.isDropped.value).toBe(false);
});

test("playback keeps the game's pace at the speed asked for, and ends live", async () => {
  const { camp, session } = await watchCamp();
  const { playhead } = session;
  await advance(camp, session, 99);
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  playhead.play();
  vi.advanceTimersByTime(1024);
  expect(playhead.moment.value!.tick).toBe(20);
  playhead.speed.value = 2;
  vi.advanceTimersByTime(1008);
  expect(playhead.moment.value!.tick).toBe(60);
  vi.advanceTimersByTime(1500);
  expect([playhead.isLive.value, playhead.isPlaying.value]).toEqual([true, false]);
});

test('a plot has at most two runs a pixel, keeps a spike, and breaks where the key is unset', async () => {
  const { camp, session } = await watchCamp();
  const board = camp.ai.boardOf(2)!;
  for (let tick = 1; tick < 3000; tick++) {
    if (tick > 2000 && tick < 2500) board.clear(layout.keys.arrows);
    else board.set(layout.keys.arrows, tick === 777 ? 50 : tick % 2);
    camp.ai.step(0.05);
  }
  await advance(camp, session);
  session.selection.select(boardNamed(session, 'Ilse'));
  const { lane, key } = session.timeline.track(rowOf(session, 'Ilse', 'arrows').id)!;
  await expect.poll(() => lane.lastTick).toBe(camp.ai.tick);
  const runs = runsOf(lane, { ...session.timeline.window.shown.value, width: 100 });
  const { paths, least, most } = plotOf(lane, runs, key!, 10);
  expect(runs.length).toBeLessThanOrEqual(200);
  expect([least, most]).toEqual([0, 50]);
  expect(paths[0].match(/V0(?![.\d])/g)).toHaveLength(1);
  expect(paths[0]).toMatch(/H66\.\dM83\.\d/);
});
