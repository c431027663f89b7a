import { expect, test } from 'vitest';
import { AiSystem, declarations, type AnyAction, type Layout } from 'boardsight';
import './fixtures/orchard.ts';

function applesAfterTwoSeconds(layout: Layout, brain: AnyAction): unknown {
  const ai = new AiSystem();
  const { board } = ai.add(1, { name: 'worker', layout, brain });
  board.set(layout.key('target'), 0);
  for (let step = 0; step < 4; step++) ai.step(0.5);
  return board.get(layout.key('apples'));
}

const harvestFor = (layout: Layout) => declarations.buildRegistry(layout).get('harvest');

test('a host builds and steps a system from a module of declarations alone', () => {
  const layout = declarations.buildLayout();
  expect(layout.list.map(({ name }) => name)).toEqual(['apples', 'target']);
  expect(declarations.actions).toMatchObject([
    { name: 'harvest', stateSize: 8, origin: { url: expect.stringMatching(/orchard\.ts$/) } },
  ]);
  expect(applesAfterTwoSeconds(layout, harvestFor(layout))).toBe(2);
});

test("the action gets the host's key, and not another layout's", () => {
  const other = declarations.buildLayout();
  const othersHarvest = harvestFor(other);
  declarations.declareKey('age', 'float', 'host');
  const host = declarations.buildLayout();

  expect(host.key('apples').index).not.toBe(other.key('apples').index);
  expect(applesAfterTwoSeconds(host, harvestFor(host))).toBe(2);
  expect(applesAfterTwoSeconds(other, othersHarvest)).toBe(2);
  expect(() => applesAfterTwoSeconds(host, othersHarvest)).toThrow('a key of another layout');
  declarations.evict('host');
});
