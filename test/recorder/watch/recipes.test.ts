import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeEntity } from 'bitecs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { vector3 } from '../../../runtime/index.ts';
import { checkout } from '../../support/checkout.ts';
import { samplesIn } from '../../support/samples.ts';
import { debuggerOf } from './debugger.ts';

/** Runs the very code of the recipe that contains this text. */
async function cook(text: string) {
  const { code } = samplesIn('docs/recipes.md').find((sample) => sample.code.includes(text))!;
  mkdirSync(join(checkout, '.cache'), { recursive: true });
  const folder = mkdtempSync(join(checkout, '.cache', 'recipe-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'recipe.ts'), code);
  const game = await import(join(folder, 'recipe.ts'));
  const tools = debuggerOf(game.watcher);
  return {
    ...tools,
    game,
    run: (frames: number) => Array.from({ length: frames }, () => game.update(0.125)),
    lineOf: (thing: object | number, key: string) =>
      code.split('\n')[Number(/recipe\.ts:(\d+)/.exec(tools.frameOf(thing, key)!)![1]) - 1],
  };
}

test('the recipe for plain objects links, edits, freezes, holds and finds the line', async () => {
  const { game, run, value, doing, edit, freeze, capture, hold, lineOf, now, watcher, warnings } =
    await cook('const player');
  const [guard] = game.guards;
  capture(guard, 'state');
  run(5);
  expect([doing(guard), value(guard, 'target')]).toEqual(['chase', watcher.idOf(game.player)]);
  expect(lineOf(guard, 'state')).toContain('guard.state =');
  expect([now().nameOf(watcher.idOf(game.player)), now().up]).toEqual(['player', 'z']);
  edit(guard, 'alert', 0);
  freeze(guard, 'alert');
  run(9);
  expect([guard.alert, guard.state]).toEqual([0, 'patrol']);
  freeze(guard, 'alert', false);
  hold(guard);
  run(2);
  expect([guard.alert, warnings]).toEqual([0, []]);
});

test('the recipe for Yuka changes states, holds a vehicle and never makes a uuid', async () => {
  const { game, run, doing, edit, freeze, capture, hold, lineOf, now, watcher, warnings } =
    await cook("'yuka'");
  const { guard } = game;
  const random = vi.spyOn(Math, 'random');
  capture(guard, 'state');
  capture(guard, 'velocity');
  run(7);
  expect(doing(guard)).toBe('Rest');
  expect(lineOf(guard, 'state')).toContain("changeTo('Rest')");
  expect(lineOf(guard, 'velocity')).toContain('velocity.set');
  edit(guard, 'state', 'Walk');
  freeze(guard, 'state');
  run(2);
  expect([guard.brain.in('Walk'), guard.fatigue]).toEqual([true, 8]);
  hold(guard);
  run(3);
  const place = vector3();
  now().positionOf(watcher.idOf(guard), place);
  expect([guard.position.x, place.x]).toEqual([1.125, 1.125]);
  watcher.dispose();
  expect([guard.active, guard._uuid, random.mock.calls, warnings]).toEqual([true, null, [], []]);
  random.mockRestore();
});

test('the recipe for Mistreevous shows the running leaf, which a freeze keeps running', async () => {
  const { game, run, doing, freeze, capture, lineOf, warnings } = await cook("'mistreevous'");
  capture(game.cook, 'heat');
  run(2);
  expect(lineOf(game.cook, 'heat')).toContain('++this.heat');
  freeze(game.cook, 'heat');
  run(9);
  expect(doing(game.cook)).toBe('Boil');
  freeze(game.cook, 'heat', false);
  run(3);
  expect([doing(game.cook), warnings]).toEqual(['Serve', []]);
});

test('the recipe for XState edits by event, and shows nested states and the send', async () => {
  const { game, run, doing, edit, freeze, capture, lineOf, watcher, warnings } =
    await cook("'xstate'");
  const { actor } = game;
  capture(actor, 'noise');
  run(1);
  expect(lineOf(actor, 'noise')).toContain('actor.send');
  freeze(actor, 'noise');
  run(9);
  expect([actor.getSnapshot().context.noise, doing(actor)]).toEqual([1, 'idle']);
  edit(actor, 'noise', 4);
  expect(doing(actor)).toBe('alert.search');
  actor.stop();
  watcher.step(0);
  expect([watcher.ai.size, warnings]).toEqual([0, []]);
});

test('the recipe for koota reaches the store, and finds a destroyed prey', async () => {
  const { game, run, doing, edit, freeze, capture, lineOf, history, watcher, warnings } =
    await cook("'koota'");
  const { wolf, world, Mind, Position } = game;
  capture(wolf, 'hunger');
  run(5);
  expect([doing(wolf), lineOf(wolf, 'hunger')]).toEqual([
    'hunt',
    expect.stringContaining('updateEach'),
  ]);
  edit(wolf, 'hunger', 0.25);
  freeze(wolf, 'hunger');
  const deer = world.spawn(Position);
  wolf.set(Mind, { prey: deer });
  run(5);
  expect(wolf.get(Mind)).toEqual({ hunger: 0.25, state: 'roam', prey: deer });
  deer.destroy();
  run(9);
  expect(history.findings()).toMatchObject([{ kind: 'dangling-entity', key: 'prey' }]);
  const first = watcher.idOf(wolf);
  wolf.destroy();
  const next = world.spawn(Position, Mind);
  run(1);
  expect([watcher.idOf(next) === first, watcher.ai.size, warnings]).toEqual([false, 1, []]);
});

test('the recipe for bitECS hears typed arrays, and gives a reused id its own past', async () => {
  const { game, run, doing, edit, freeze, capture, lineOf, history, watcher, warnings } =
    await cook("'bitecs'");
  const { Mind, world, spawn } = game;
  const { hunger } = Mind;
  const [wolf, other] = [spawn(), spawn()];
  capture(wolf, 'hunger');
  run(5);
  expect(lineOf(wolf, 'hunger')).toContain('Mind.hunger[entity] +=');
  edit(wolf, 'state', 'roam');
  edit(wolf, 'prey', watcher.idOf(other));
  freeze(wolf, 'state');
  run(1);
  expect([doing(wolf), doing(other), Mind.prey[wolf]]).toEqual(['roam', 'hunt', other]);

  const first = watcher.idOf(wolf);
  removeEntity(world, wolf);
  expect(spawn()).toBe(wolf);
  run(1);
  const past = (entity: number) => history.changes(entity, 'hunger').map(({ value }) => value);
  expect([past(first).at(-1), past(watcher.idOf(wolf))]).toEqual([0.75, [0, 0.125]]);
  expect([Mind.hunger === hunger, warnings]).toEqual([true, []]);
});
