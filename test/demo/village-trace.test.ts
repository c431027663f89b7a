import { inspect, openRecording, record } from 'boardsight/debug';
import { expect, test } from 'vitest';
import { createVillage } from '../../demo/village/create-village.ts';
import { pastScene } from '../../runtime/history/past-scene.ts';
import { readTrace } from '../support/trace-reader.ts';
import { boardsOf, run } from './watching.ts';

test('the boards are the same with the debugger off, on, and being scrubbed and queried', async () => {
  const [plain, inspected, queried] = [createVillage(), createVillage(), createVillage()];
  const [quiet, inspector] = [inspected, queried].map(({ ai, player }) => {
    const one = inspect(ai, { keep: 'all' });
    one.track(player.entity);
    return one;
  });
  const panel = readTrace(inspector);
  const overlay = readTrace(inspector, 0);
  const { history } = panel;
  const serials = history.latest()!.agents.map(({ serial }) => serial);
  const lookEvery = (ticks: number) => (): void => {
    if (queried.ai.tick % ticks === 0) overlay.link.send({ type: 'look', serials, findings: true });
  };
  const condition = 'hunger > 0.2 && distance(home) > 1';
  panel.link.send({ type: 'highlight', condition });

  for (let stretch = 1; stretch <= 12; stretch++) {
    run(plain, 10);
    run(inspected, 10);
    // The village steps on while it is being saved, and while its past is on show.
    const saving = inspector.save();
    run(queried, 5, lookEvery(5));
    expect(overlay.last('scene').scene).toMatchObject({ matches: { condition }, findings: [] });

    const tick = (stretch * 7919) % history.lastTick;
    panel.link.send({ type: 'select', serial: serials[stretch] });
    panel.link.send({ type: 'show', scene: pastScene(history, history.at(tick)!, serials) });
    run(queried, 5, lookEvery(30));
    expect(overlay.last('scene').scene.tick).toBe(tick);
    panel.link.send({ type: 'show', scene: null });

    expect(history.find(condition)).not.toEqual([]);
    expect(history.why(1, 'hunger', tick)).toBeDefined();
    expect(history.findings()).toEqual([]);
    expect((await saving).length).toBeGreaterThan(0);
    expect(boardsOf(inspected)).toEqual(boardsOf(plain));
    expect(boardsOf(queried)).toEqual(boardsOf(plain));
  }
  expect((await openRecording(await quiet.save())).lastTick).toBe(plain.ai.tick);
  quiet.dispose();
  inspector.dispose();
});

test.each([1, 2, 7, 42])(
  'ten minutes of the healthy village with seed %i give no finding',
  (seed) => {
    const village = createVillage({ seed });
    const history = record(village.ai);
    run(village, 600);
    expect([history.firstTick, history.lastTick]).toEqual([0, 36_000]);
    // It throws if any of the run was dropped.
    expect(history.findings()).toEqual([]);
  },
);
