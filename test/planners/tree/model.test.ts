import { AiSystem, behaviorTree, roundRobin, SharedBlackboard, type Action } from 'boardsight';
import { record } from 'boardsight/debug';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { treesAt } from './readings.ts';
import { branchOf, keys, layout, SHARED, specs, type Spec } from './tree-spec.ts';
import { Walker } from './walker.ts';

const writes = fc.array(fc.record({ on: fc.nat(SHARED), value: fc.nat(2), entity: fc.nat(1) }), {
  maxLength: 3,
});
const games = fc.record({
  spec: specs(4),
  budget: fc.constantFrom(1, 2),
  steps: fc.array(fc.record({ writes, abort: fc.nat(40) }), { minLength: 40, maxLength: 40 }),
});
type Game = typeof games extends fc.Arbitrary<infer Value> ? Value : never;

/** Two agents on the real tree, or on the model. */
function cast(spec: Spec, budget: number, isModel: boolean) {
  const log: string[] = [];
  const squad = new SharedBlackboard(layout, 'squad');
  const walkers: Walker[] = [];
  const model: Action = {
    name: 'tree',
    tick(agent, _state, delta) {
      walkers[agent.entity] ??= new Walker(spec, 'n', { agent, squad, log, tasksStarted: 0 });
      return walkers[agent.entity].takeTurn(delta);
    },
    stop: ({ entity }) => walkers[entity].abort(),
  };
  const brain = isModel ? model : behaviorTree('tree', branchOf(spec, 'n', log, squad));
  const onError = ({ message }: Error): void => void log.push(message);
  const ai = new AiSystem({ seed: 3, governor: roundRobin({ budget }), onError });
  ai.share(squad);
  const agents = [0, 1].map((entity) => ai.add(entity, { name: 'kind', layout, brain }));

  function step({ writes: changes, abort }: Game['steps'][number]): void {
    for (const { on, value, entity } of changes) {
      if (on === SHARED) squad.write((board) => board.setInt(keys[0], value));
      else agents[entity].board.setInt(keys[on], value);
    }
    agents[abort]?.abort();
    ai.step(1);
    log.push(agents.map(({ doing }) => doing).join());
  }
  return { ai, log, walkers, step };
}

test('a tree starts, ticks and stops the same tasks as a model that walks it all every turn', () => {
  let aborts = 0;
  const property = fc.property(games, ({ spec, budget, steps }) => {
    const [real, model] = [false, true].map((isModel) => cast(spec, budget, isModel));
    for (const { ai, step } of [real, model]) {
      steps.forEach(step);
      ai.remove(0);
      ai.remove(1);
    }
    expect(real.log).toEqual(model.log);
    const count = (word: RegExp): number => real.log.filter((line) => word.test(line)).length;
    expect(count(/^\d start/)).toBe(count(/^\d (succeeded|failed|aborted)/));
    aborts += count(/^\d aborted/);
  });
  fc.assert(property, { seed: 5, numRuns: 600 });
  expect(aborts).toBeGreaterThan(3000);
});

test('a recorder that comes at any time changes nothing, and holds the active path', () => {
  const property = fc.property(games, fc.nat(20), ({ spec, budget, steps }, late) => {
    const [real, model] = [false, true].map((isModel) => cast(spec, budget, isModel));
    for (const { step } of [real, model]) steps.slice(0, late).forEach(step);
    const history = record(real.ai);
    for (const next of steps.slice(late)) {
      real.step(next);
      model.step(next);
      const [nodes] = treesAt(history.latest()!, 0);
      expect(nodes.map(({ state }) => state === 'running')).toEqual(
        model.walkers[0].all.map(({ state }) => state === 'running'),
      );
    }
    expect(real.log).toEqual(model.log);
  });
  fc.assert(property, { seed: 6, numRuns: 80 });
});
