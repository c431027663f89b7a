import { vector3, type Agent } from 'boardsight';
import { record } from 'boardsight/debug';
import { describe, expect, test } from 'vitest';
import { createVillage, type Village } from '../../demo/village/create-village.ts';
import { distance } from '../../demo/village/world/body.ts';
import { bodyOf } from '../../demo/village/world/land.ts';
import { RACK_SIZE } from '../../demo/village/world/smithy.ts';
import { watchKeys } from '../../demo/village/world/watch.ts';
import { agentsOf, read, run, runUntil } from './watching.ts';

/** Steps until an agent starts on `last`, and gives those of `steps` that it did, in order. */
function storyOf(village: Village, agent: Agent, steps: string[], last = steps.at(-1)): string[] {
  const story: string[] = [];
  runUntil(village, () => {
    const { doing = '' } = agent;
    if (steps.includes(doing) && doing !== story.at(-1)) story.push(doing);
    return doing === last;
  });
  return story;
}

function untilAChase(village: Village): Agent {
  const chaser = () => agentsOf(village, 'guard').find(({ doing }) => doing === 'chase');
  runUntil(village, () => chaser() !== undefined);
  return chaser()!;
}

describe('a guard', () => {
  test('that loses the wolf searches where it was, gives up and goes back to the round', () => {
    const village = createVillage({ population: 3 });
    const guard = untilAChase(village);
    run(village, 0.6);
    const wolf = bodyOf(agentsOf(village, 'wolf')[0]);
    const lostAt = { ...wolf.position };
    village.setPopulation(2);

    runUntil(village, () => guard.doing === 'search', 1);
    expect(
      distance(guard.board.get(guard.board.layout.key('trail', 'vector3'))!, lostAt),
    ).toBeLessThan(3);
    const steps = ['search', 'give up', 'patrol'];
    expect(storyOf(village, guard, steps)).toEqual(steps);
    expect(read(guard, 'trail')).toBeUndefined();
  });

  test('chases because a sensor wrote a key that its tree observes', () => {
    const village = createVillage();
    const history = record(village.ai);
    const { steps } = history.why(untilAChase(village).entity)!;
    const events = steps.flatMap((step) => (step.is === 'event' ? [step.event] : []));
    expect(events).toContainEqual(expect.objectContaining({ type: 'observer-told' }));
    expect(events.find(({ type }) => type === 'write')?.writer).toMatchObject({ kind: 'sensor' });
  });

  test('stands guard for as long as the shared board says that there is a feast', () => {
    const village = createVillage({ population: 2 });
    const [guard] = agentsOf(village, 'guard');
    run(village, 1);
    village.watch.write((board) => board.setBool(watchKeys.feast, true));
    village.step();
    expect(guard.doing).toBe('walk to the feast');
    run(village, 30);
    expect(distance(bodyOf(guard).position, vector3())).toBeCloseTo(7, 0);
    village.watch.write((board) => board.setBool(watchKeys.feast, false));
    runUntil(village, () => guard.doing !== 'look around', 0.1);
  });

  test('fetches a sword from the rack, and hands in a blunt one as scrap', () => {
    const village = createVillage({ population: 2 });
    const [guard] = agentsOf(village, 'guard');
    const { smithy } = village.hamlets[0];
    runUntil(village, () => read(guard, 'armed') === true);
    expect(smithy).toMatchObject({ swords: 0, scrap: 0 });
    smithy.swords = 1;
    bodyOf(guard).edge = 0;
    runUntil(village, () => smithy.swords === 0);
    expect([smithy.scrap, bodyOf(guard).edge > 0]).toEqual([1, true]);
  });
});

describe('a villager', () => {
  test('leaves work for a meal, and the meal for fear of the wolf', () => {
    const village = createVillage({ population: 3 });
    const ilse = village.ai.agentOf(1)!;
    const wolf = bodyOf(agentsOf(village, 'wolf')[0]);
    Object.assign(bodyOf(ilse), { hunger: 0, apples: 1, fatigue: 0 });
    ilse.board.set(ilse.board.layout.key('job'), 'farmer');
    runUntil(village, () => ilse.doing === 'walk to the field', 1);
    bodyOf(ilse).hunger = 0.8;
    runUntil(village, () => ilse.doing === 'eat', 0.5);
    Object.assign(wolf.position, bodyOf(ilse).position);
    runUntil(village, () => ilse.doing === 'run home', 1);
    runUntil(village, () => read(ilse, 'afraid') === false);
    expect(read(ilse, 'wolfDistance')).toBeGreaterThanOrEqual(13);
  });
});

describe('the smith', () => {
  const JOBS = ['gather logs', 'kindle', 'dig', 'smelt', 'sort scrap', 'hammer', 'hang it up'];

  function smithy() {
    const village = createVillage();
    const [smith] = agentsOf(village, 'smith');
    bodyOf(smith).fatigue = 0;
    return { village, smith, stock: village.hamlets[0].smithy };
  }

  test('plans a sword from logs and ore, and tells the watch', () => {
    const { village, smith } = smithy();
    expect(storyOf(village, smith, JOBS)).toEqual(JOBS.filter((job) => job !== 'sort scrap'));
    runUntil(village, () => village.watch.values.get(watchKeys.swordsForged) === 1, 2);
  });

  test('takes the cheaper way to iron when there is scrap', () => {
    const { village, smith, stock } = smithy();
    stock.scrap = 1;
    const story = storyOf(village, smith, JOBS);
    expect(story.toSorted()).toEqual([
      'gather logs',
      'hammer',
      'hang it up',
      'kindle',
      'sort scrap',
    ]);
    expect(stock.scrap).toBe(0);
  });

  test('lights the forge again if it went out while he was at the mine', () => {
    const { village, smith, stock } = smithy();
    runUntil(village, () => smith.doing === 'dig');
    stock.light(-Infinity);
    expect(storyOf(village, smith, JOBS, 'smelt')).toEqual([
      'dig',
      'gather logs',
      'kindle',
      'smelt',
    ]);
  });

  test('idles by a full rack, works once a sword is taken, and sleeps at night', () => {
    const { village, smith, stock } = smithy();
    runUntil(
      village,
      () => {
        stock.swords = RACK_SIZE;
        return smith.doing === 'idle';
      },
      10,
    );
    stock.swords--;
    runUntil(village, () => smith.doing === 'walk to the woodpile', 0.1);
    runUntil(village, () => smith.doing === 'sleep');
    expect(read(smith, 'night')).toBe(true);
    runUntil(village, () => smith.doing !== 'sleep');
    expect(read(smith, 'night')).toBe(false);
  });
});

describe('meat', () => {
  test('lures the wolf, which eats it', () => {
    const village = createVillage({ population: 3 });
    const [wolf] = agentsOf(village, 'wolf');
    const place = vector3(-27, 0, -8);
    expect(village.lure(place)).toBe(true);
    runUntil(village, () => wolf.doing === 'devour', 6);
    expect(distance(bodyOf(wolf).position, place)).toBeLessThan(1);
    runUntil(village, () => village.hamlets[0].meat === undefined, 4);
  });

  test('lands on the bank of the pond, and cannot be thrown into the wild', () => {
    const village = createVillage();
    expect(village.lure(vector3(500, 0, 0))).toBe(false);
    expect(village.hamlets[0].meat).toBeUndefined();
    village.lure(vector3(21, 0, 17.5));
    expect(Math.abs(village.hamlets[0].meat!.z - 17.5)).toBeGreaterThan(3);
  });
});

test('one sensor and one action serve the tree, the utility set and GOAP', () => {
  const village = createVillage();
  const agents = ['guard', 'villager', 'smith'].map((kind) => agentsOf(village, kind)[0]);
  for (const agent of agents) Object.assign(bodyOf(agent), { fatigue: 1, hunger: 0 });
  runUntil(village, () => agents.every(({ doing }) => doing === 'sit down'), 1);
  expect(new Set(agents.map(({ latestRun }) => latestRun!.action)).size).toBe(1);
  run(village, 4.2);
  expect(agents.map((agent) => read(agent, 'fatigue'))).toEqual([0, 0, 0]);
});
