import { runInThisContext } from 'node:vm';
import { expect, test } from 'vitest';
import { inspect } from '../../runtime/debug.ts';
import * as engine from '../../runtime/index.ts';
import { sites } from '../../runtime/recorder/catalogue.ts';
import { survivors } from '../support/collected.ts';
import { readTrace } from '../support/trace-reader.ts';

const MODULE = `({ behaviorTree, defineLayout, isSet, selector, SensorSet, wait, when }) => {
  const layout = defineLayout({ clock: 'float', noise: 'bool' });
  const sensors = new SensorSet().add(layout.keys.clock, ({ ai }) => ai.time);
  const brain = behaviorTree('guard', selector(when(isSet(layout.keys.noise), wait(1)), wait(2)));
  return { name: 'guard', layout, sensors, brain };
}`;

/** The kind, from a module at a new address, as a dev server gives one for each update. */
function load(update: number): engine.Kind {
  const filename = `http://localhost/guard.ts?t=${1_800_000_000_000 + update}`;
  return (runInThisContext(MODULE, { filename }) as (api: typeof engine) => engine.Kind)(engine);
}

test('a hundred hot updates add no description or site, and keep no old kind', async () => {
  const ai = new engine.AiSystem();
  for (let entity = 0; entity < 10; entity++) ai.add(entity, load(0));
  const { history } = readTrace(inspect(ai).open());
  const kinds: Record<string, WeakRef<object>> = {};
  const sizes = Array.from({ length: 100 }, (_, update) => {
    const kind = load(update + 1);
    kinds[`update ${update + 1}`] = new WeakRef(kind);
    ai.reload(kind);
    ai.step(0.1);
    const { writers, shapes, schemas, stacks, sites: read } = history.segments[0].dictionary;
    return [writers, shapes, schemas, stacks, read, sites.byWriter].map(({ size }) => size);
  });
  expect(sizes[99]).toEqual(sizes[0]);
  expect([...history.segments[0].dictionary.sites.values()].join()).toContain('t=1800000000100');
  expect(await survivors(kinds)).toEqual(['update 100']);
});
