import { expect, test } from 'vitest';
import { complete } from '../../runtime/query/complete.ts';
import { compileCondition } from '../../runtime/query/condition.ts';
import { createWorld } from './world.ts';

const { view, vocabulary } = createWorld();

/** The text after each completion is taken, with `‸` for the caret. */
function results(typed: string): string[] {
  const text = typed.replace('‸', '');
  const { from, to, options } = complete(text, typed.indexOf('‸'), vocabulary);
  return options.map(({ insert }) => text.slice(0, from) + insert + text.slice(to));
}

test.each([
  ['ale‸', ['alert']],
  ['night && ARR‸ws > 1', ['night && arrows > 1']],
  ['dist‸', ['distance', 'distance(']],
  ['isS‸et(target)', ['isSet(target)']],
  ['isSet(dist‸)', ['isSet(distance)']],
  ['lastSeen.‸', ['lastSeen.x', 'lastSeen.y', 'lastSeen.z']],
  ['noise‸', ['this["last noise"]']],
  ['this["last n‸"] > 1', ['this["last noise"] > 1']],
  ['this["guard tree"].pa‸', ['this["guard tree"].patrol.waypoint']],
  ['alarm‸', ['squad.alarm', 'shared["night watch"].alarm']],
  ['shared.squad.a‸', ['squad.alarm']],
  ['agent.‸', ['agent.name', 'agent.kind', 'agent.entity', 'agent.id']],
  ['stance == "‸', ['stance == "crouched"', 'stance == "upright"']],
  ["stance === 'cr‸x' && night", ['stance === "crouched" && night']],
  ['stance == "cr‸ && name == "Bo"', ['stance == "crouched" && name == "Bo"']],
  ['stance != upr‸', ['stance != "upright"']],
  ['doing(“‸”)', ['doing("chase")', 'doing("patrol")']],
  ['target == "G‸', ['target == "Grey"']],
  ['agent.kind == "‸', ['agent.kind == "guard"', 'agent.kind == "wolf"']],
  ['night == fal‸', ['night == false']],
  ['alert > 0.‸', []],
  ['alert > 1e‸', []],
  ['alert ‸', []],
])('%s completes to %j', (typed, expected) => {
  expect(results(typed)).toEqual(expected);
});

test('names that start with what was typed come before those that only hold it', () => {
  expect(results('targ‸')).toEqual(['target', 'build.target']);
});

test('every name that is offered compiles, and reaches a key that some agent has', () => {
  const names = complete('', 0, vocabulary).options.filter(({ kind }) => {
    return kind !== 'function' && kind !== 'agent';
  });
  expect(names).toHaveLength(21);
  for (const { insert } of names) {
    const condition = compileCondition(`isSet(${insert})`, vocabulary);
    expect(
      view.agents.some((agent) => condition.test(view, agent)),
      insert,
    ).toBe(true);
  }
});
