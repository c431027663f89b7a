import { declarations, everyone, vector3 } from 'boardsight';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createVillage, takingTurns } from '../../demo/village/create-village.ts';
import { makeKinds } from '../../demo/village/kinds/kinds.ts';
import { readSettings } from '../../demo/village/page/settings.ts';
import { distance } from '../../demo/village/world/body.ts';
import { isInside, OBSTACLES } from '../../demo/village/world/plan.ts';
import { watchKeys } from '../../demo/village/world/watch.ts';
import { agentsOf, boardsOf, read, run, runUntil } from './watching.ts';

test('one seed gives the same boards, and another gives others', () => {
  const [one, same, other] = [3, 3, 4].map((seed) => {
    const village = createVillage({ seed, population: 60 });
    run(village, 40);
    return boardsOf(village);
  });
  expect(same).toEqual(one);
  expect(other).not.toEqual(one);
});

test('every villager gets hungry, picks apples and eats', () => {
  const village = createVillage();
  const villagers = agentsOf(village, 'villager');
  const hungriest = new Map<string, number>();
  const fed = new Set<string>();
  run(village, 240, () => {
    for (const agent of villagers) {
      const hunger = read(agent, 'hunger') as number;
      if (hunger < hungriest.get(agent.name)! - 0.5) fed.add(agent.name);
      hungriest.set(agent.name, Math.max(hunger, hungriest.get(agent.name) ?? 0));
    }
  });
  expect([...fed].sort()).toEqual(villagers.map((agent) => agent.name).sort());
  expect(fed.size).toBe(19);
});

test('villagers sleep at night and are up by noon', () => {
  const village = createVillage();
  const asleep = () => agentsOf(village, 'villager').filter((agent) => agent.doing === 'sleep');
  runUntil(village, () => village.clock > 0.17 && village.clock < 0.2);
  expect(asleep().length).toBeGreaterThan(15);
  runUntil(village, () => village.clock > 0.5);
  expect(asleep()).toEqual([]);
});

test('a guard that sees the wolf chases it and calls the others, and the wolf bolts', () => {
  const village = createVillage();
  const guards = agentsOf(village, 'guard');
  const [wolf] = agentsOf(village, 'wolf');
  runUntil(village, () => guards.some((guard) => guard.doing === 'chase'));
  const chaser = guards.find((guard) => guard.doing === 'chase')!;
  expect(read(chaser, 'target')).toBe(wolf.entity);
  expect(village.watch.values.get(watchKeys.raisedBy)).toBe(chaser.entity);
  runUntil(village, () => guards.some((guard) => guard.doing === 'run to the alarm'), 1);
  runUntil(village, () => ['bolt', 'gnaw an old bone'].includes(wolf.doing!), 20);
});

test('a guard keeps to the wolf when the player steps in front', () => {
  const village = createVillage();
  const guards = agentsOf(village, 'guard');
  runUntil(village, () => guards.some((guard) => guard.doing === 'chase'));
  const chaser = guards.find((guard) => guard.doing === 'chase')!;
  const { position, facing } = village.land.bodies.get(chaser.entity)!;
  run(village, 0.55, () => {
    const inFront = vector3(position.x + facing.x, 0, position.z + facing.z);
    Object.assign(village.player.body.position, inFront);
  });
  expect([read(chaser, 'inSight'), read(chaser, 'targetIs')]).toEqual([2, 'wolf']);
});

test('a merry villager dances round the well for good, and a feast brings everyone', () => {
  const village = createVillage({ population: 2 });
  const ilse = village.ai.agentOf(1)!;
  ilse.board.set(ilse.board.layout.key('merry'), true);
  run(village, 130);
  expect([ilse.name, ilse.doing]).toEqual(['Ilse', 'dance']);
  expect(distance(village.land.bodies.get(1)!.position, vector3())).toBeLessThan(6);

  const feast = createVillage();
  feast.watch.write((board) => board.setBool(watchKeys.feast, true));
  run(feast, 1);
  const doings = new Set(agentsOf(feast, 'villager').map((agent) => agent.doing));
  expect([...doings]).toEqual(['dance']);
});

test('a guard comes to a whistle and then sees the player', () => {
  const village = createVillage({ population: 2 });
  const [guard] = agentsOf(village, 'guard');
  const { position } = village.land.bodies.get(guard.entity)!;
  Object.assign(village.player.body.position, vector3(position.x - 8, 0, position.z));
  village.player.whistle();
  runUntil(village, () => guard.doing === 'walk to the noise', 1);
  runUntil(village, () => read(guard, 'target') === village.player.entity, 8);
  expect(read(guard, 'targetIs')).toBe('player');
});

test('the player walks into the next hamlet, and never into a house or the wild', () => {
  const village = createVillage({ population: 48 });
  const { player, land } = village;
  player.walkTo(vector3(30, 0, 0));
  runUntil(village, () => player.body.route.length === 0);
  player.steer(1, 0);
  run(village, 3);
  expect(player.body.hamlet).toBe(village.hamlets[1]);

  const turn = fc.integer({ min: -1, max: 1 });
  const walk = fc.property(turn, turn, (east, south) => {
    player.steer(east, south);
    run(village, 2);
    const { hamlet, position } = player.body;
    const [x, z] = [hamlet.planX(position.x), hamlet.planZ(position.z)];
    expect(OBSTACLES.filter((plot) => isInside(plot, x, z))).toEqual([]);
    expect(land.hamletIn(hamlet.column, hamlet.row)).toBe(hamlet);
    expect(Math.max(Math.abs(x) - 32, Math.abs(z) - 26)).toBeLessThan(1);
  });
  fc.assert(walk, { seed: 1, numRuns: 60 });
});

test('the population can be any size, and no key names those who left', () => {
  const village = createVillage();
  village.ai.governor = takingTurns(4);
  const resize = fc.property(fc.integer({ min: 0, max: 300 }), (population) => {
    village.setPopulation(population);
    expect(village.ai.size).toBe(population);
    run(village, 2, () => {
      const boards = [village.watch.values, ...[...village.ai.agents].map(({ board }) => board)];
      const named = boards.flatMap((board) =>
        board.layout.list.filter((key) => key.type === 'entity').map((key) => board.get(key)),
      );
      expect(named.filter((it) => typeof it === 'number' && !village.land.exists(it))).toEqual([]);
    });
  });
  fc.assert(resize, { seed: 1, numRuns: 15 });
  expect(() => village.setPopulation(1.5)).toThrow('whole number from 0 to 10000, not 1.5');
});

test('thousands of agents take turns, unless the governor is changed', () => {
  const village = createVillage({ population: 3000 });
  run(village, 0.5);
  expect(village.ai.lastSchedule).toMatchObject({ thought: 256, longestWait: 12 });
  village.ai.governor = everyone();
  village.step();
  expect(village.ai.lastSchedule.thought).toBe(3000);
});

test('the village uses all six types, all four kinds of sensor, and a declaration that loses', () => {
  const kinds = Object.values(makeKinds(createVillage().land));
  const types = kinds.flatMap(({ layout }) => layout.list.map((key) => key.type));
  const sensors = kinds.flatMap((kind) => kind.sensors!.all.map((sensor) => sensor.kind));
  expect([new Set(types).size, new Set(sensors).size]).toEqual([6, 4]);
  expect(declarations.report().keys.filter((key) => !key.inForce)).toMatchObject([
    { name: 'home', origin: expect.stringContaining('flee.ts') },
  ]);
});

test('a reload lets sleepers out of their houses and keeps their values', () => {
  const village = createVillage();
  const ilse = village.ai.agentOf(1)!;
  // With the wolf at her door, she would flee instead of going back to bed.
  runUntil(village, () => ilse.doing === 'sleep' && Number(read(ilse, 'wolfDistance')) > 10);
  const before = boardsOf(village);
  village.reload(makeKinds);
  expect(boardsOf(village)).toEqual(before);
  expect(village.land.bodies.get(1)!.indoors).toBe(false);
  runUntil(village, () => ilse.doing === 'sleep', 1);
});

test('the address takes numbers as people type them, and says what is wrong with others', () => {
  expect(readSettings('?population=2,000&seed= -3&panel=OFF')).toEqual({
    population: 2000,
    seed: -3,
    panel: false,
    bugs: [],
    complaints: [],
  });
  expect(readSettings('?population=lots')).toMatchObject({
    population: undefined,
    panel: true,
    complaints: ['?population is a whole number from 0 to 10000, not "lots".'],
  });
});
