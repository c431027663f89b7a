import fc from 'fast-check';
import { expect, test } from 'vitest';
import { complete } from '../../runtime/query/complete.ts';
import { ConditionError } from '../../runtime/query/condition-error.ts';
import { compileCondition, type Condition } from '../../runtime/query/condition.ts';
import { spell } from '../../runtime/query/names.ts';
import { MAX_DEPTH, MAX_LENGTH } from '../../runtime/query/parse.ts';
import { fuzzRuns, fuzzTime } from '../support/fuzz.ts';
import { createWorld } from './world.ts';

const { history, view, vocabulary } = createWorld();
const ALL = 'Ada Bo Cy Grey';

function who(condition: Condition, moment = view): string {
  const found = moment.agents.filter((agent) => condition.test(moment, agent));
  return found.map(({ name }) => name).join(' ');
}

function errorOf(text: string): ConditionError {
  try {
    compileCondition(text, vocabulary);
  } catch (error) {
    if (error instanceof ConditionError) return error;
    throw error;
  }
  throw new Error(`${text} compiled.`);
}

const ANSWERS = [
  ['alert > 0.5 && !isSet(target)', ''],
  ['alert > 0.5 && !isSet(health)', 'Bo'],
  ['stance == "crouched"', 'Ada'],
  ['changed(arrows)', 'Ada'],
  ['distance(lastSeen) <= 5', 'Ada'],
  ['doing("chase")', 'Ada'],
  ['doing() != "flee"', 'Ada'],
  ['lastSeen.x > 0', 'Ada'],
  ['lastSeen.x == -0.1 && lastSeen.x >= -0.1', 'Bo'],
  ['lastSeen.z == 7', 'Ada'],
  ['lastSeen != squad.rally', 'Ada Bo'],
  ['length(lastSeen) < 1', 'Bo'],
  // Names
  ['build.target == 9', 'Ada'],
  ['isSet(this["build.target"])', 'Ada'],
  ['this["last noise"] == 2', 'Ada'],
  [`this.class == "it's"`, 'Ada'],
  ['größe == 2', 'Ada'],
  ['__proto__ == 5', 'Ada'],
  ['distance == 1 && distance(target) == 10', 'Ada'],
  ['health < 50', 'Ada'],
  ['alert == 0', ''],
  ['this["guard tree"].patrol.waypoint == 2', 'Bo'],
  ['squad.alarm', ALL],
  ['shared.squad.rally.x == 30', ALL],
  ['shared["night watch"].alarm == false', ALL],
  ['distance(squad.rally) < 2', 'Cy'],
  ['distance(target, squad.rally) > 30', 'Ada'],
  ['name == "Bo"', 'Bo'],
  ['kind == "guard"', 'Ada Bo Cy'],
  ['kind == "alpha" && agent.kind == "wolf"', 'Grey'],
  ['isSet(kind)', 'Grey'],
  ['entity == 0', 'Grey'],
  ['entity.id % 2 == 1', 'Ada Cy'],
  // Entities
  ['target', 'Ada'],
  ['target == null', 'Bo'],
  ['target != null', 'Ada'],
  ['target == 0', 'Ada'],
  ['target != 5', 'Ada Bo'],
  ['"Grey" == target', 'Ada'],
  ['target?.name == "Grey" && target.id == 0', 'Ada'],
  ['target != agent && target != build.target', 'Ada'],
  ['isGone(build.target) && !isGone(target)', 'Ada'],
  // Unset keys, and keys that only some kinds have
  ['alert != 0.9', 'Bo'],
  ['\u2068alert\u2069 > −1\u200b && 010 == 10', 'Ada Bo'],
  ['alert == alert', 'Ada Bo'],
  ['alert * 0 + 1 > 0', 'Ada Bo'],
  ['!(alert > 0.7)', 'Bo Cy Grey'],
  ['night == false', 'Bo'],
  ['!night', 'Bo Cy Grey'],
  ['(alert ?? 0) < 0.7', 'Bo Cy Grey'],
  ['hunger >= 0', 'Grey'],
  ['stance != "crouched"', 'Bo'],
  ['stance > 1', 'Grey'],
  // Arithmetic
  ['1 + arrows * 2 ** 2 - 6 / 3 == 15', 'Ada'],
  ['-alert < -0.7 || arrows % 2 == 1', 'Ada'],
  ['Math.abs(lastSeen.x) < min(1, max(alert, 0))', 'Bo'],
  ['isNaN(distance)', 'Bo'],
  ['alert < Infinity', 'Ada Bo'],
  // As people type
  ["stance === 'crouched'", 'Ada'],
  ['stance !== “crouched”', 'Bo'],
  ['stance == ‘crouched’ && name == "Ada”', 'Ada'],
  ["this.class == “it's”", 'Ada'],
  ['stance != "“#1” and ("', 'Ada Bo'],
  ['\u00a0alert>.7 ;\n', 'Ada'],
  ['target == #0', 'Ada'],
];

test.each(ANSWERS)('%s holds for "%s", with a vocabulary or without', (text, names) => {
  expect(who(compileCondition(text, vocabulary))).toBe(names);
  expect(who(compileCondition(text))).toBe(names);
});

test('a key counts as changed only on the tick of its change', () => {
  const condition = compileCondition('changed(target)');
  expect([0, 1, 2].map((tick) => who(condition, history.at(tick)))).toEqual(['Ada', 'Bo', '']);
  expect(who(compileCondition('alert > 0.5 && !isSet(target)'), history.at(0))).toBe('Bo');
});

test.each(['nothing != 1', 'constructor', 'toString.name', 'this.__proto__.x', 'alert != "x"'])(
  'without a vocabulary, %s is false for everyone',
  (text) => expect(who(compileCondition(text))).toBe(''),
);

test.each([
  ['alret > 0.5', 'alret', 'Did you mean "alert"?'],
  ['night && lastSeen.w > 0', 'lastSeen.w', 'Did you mean "lastSeen.'],
  ['lastnoise', 'lastnoise', 'Did you mean this["last noise"]?'],
  ['alarm', 'alarm', 'Did you mean "squad.alarm"?'],
  ['stance == crouched', 'crouched', 'put it in quotes'],
  ['isset(target)', 'isset', 'Did you mean "isSet"?'],
  ['doing == "chase"', 'doing', 'write doing('],
  ['isSet("target")', '"target"', 'with no quotes'],
  ['isSet()', 'isSet()', 'Too few arguments'],
  ['alert == "x"', 'alert == "x"', 'alert is a number, so it cannot be compared with "x"'],
  ['alert != null', 'alert != null', 'isSet'],
  ['target == undefined', 'undefined', 'isSet'],
  ['alert == NaN', 'alert == NaN', 'isNaN'],
  ['lastSeen > 1', 'lastSeen', 'Try lastSeen.x'],
  ['distance(alert) < 1', 'alert', 'needs a vector or an entity'],
  ['0 < alert < 1', '0 < alert < 1', 'cannot be chained'],
  ['alert = 1', '=', 'Write =='],
  ['night && name = "a = b"', '=', 'Write =='],
  ['alert => 1', '=>', 'Write >='],
  ['alert ≥ 1', '≥', 'Write >='],
  ['night AND target', 'AND', 'Write &&'],
  ['night & target', '&', 'Write &&'],
  ['not night', 'not', 'Write !'],
  ['not(night)', 'not', 'Write !'],
  ['last noise > 1', 'noise', 'this["the name"]'],
  ['class == "a"', 'class', 'this.class'],
  ['alert > ', '>', 'stops short'],
  ['(alert > 1', '(', 'never closed'],
  ['alert > 1)', ')', 'Unexpected )'],
  ['stance == "crou', '"crou', 'never closed'],
  ['this[stance]', 'stance', 'in quotes'],
  ['arrows++', 'arrows++', 'the operator ++'],
  ['alert.constructor("x")()', 'alert.constructor("x")', 'Only a name'],
  [' ', '', 'A condition is text'],
  ['alert > 0,5', 'alert > 0,5', 'Decimals take a point'],
  ['night == True', 'True', 'Write true'],
  ['target == NULL', 'NULL', 'Write null'],
  ['stance == "a" || "b"', '"b"', 'Each side of || needs a comparison'],
  ['arrows == 1 || (2)', '(2)', 'tests nothing'],
  ["'alert > 1'", "'alert > 1'", 'no quotes around it'],
])('%s is refused, pointing at %s', (text, place, message) => {
  const error = errorOf(text);
  expect(error.message).toContain(message);
  expect(text.slice(error.from, error.to)).toBe(place);
});

test.each(['undefined', 'True', 'NaN', 'class', 'last noise', '010', 'a−b'])(
  'a key called %s is spelled so that it compiles',
  (name) => expect(compileCondition(`changed(${spell(name)})`).keys).toEqual([name]),
);

test('conditions up to the limits compile, and longer or deeper ones are refused', () => {
  const nested = (depth: number) => `${'('.repeat(depth)}night${')'.repeat(depth)}`;
  expect(who(compileCondition(nested(MAX_DEPTH)))).toBe('Ada');
  expect(who(compileCondition(`${'!'.repeat(MAX_LENGTH - 1)}0`))).toBe(ALL);
  expect(who(compileCondition(`${'1+'.repeat(MAX_LENGTH / 2 - 1)}1`))).toBe(ALL);
  expect(errorOf(nested(MAX_DEPTH + 1)).message).toContain('32 deep');
  expect(errorOf(nested(1e6)).message).toContain('1000 characters');
  expect(errorOf(undefined as never).message).toContain('but this is undefined');
});

test('a condition says what it reads', () => {
  const text = 'lastSeen.x > health && squad.alarm && name == "Ada"';
  const condition = compileCondition(text, vocabulary);
  expect(condition).toMatchObject({
    text,
    usesPlaces: false,
    usesDoing: false,
    usesChanged: false,
  });
  expect(condition.keys).toEqual(['lastSeen', 'health', 'squad.alarm']);
  expect(compileCondition('changed(a.x) || doing("b") || distance(c)')).toMatchObject({
    keys: ['a.x', 'a', 'c'],
    usesPlaces: true,
    usesDoing: true,
    usesChanged: true,
  });

  const [ada] = view.agents;
  const read = [ada, ...view.variablesOf(ada), ...view.shared].flatMap((board) =>
    board.keys.filter((_key, slot) => condition.reads(board, slot)).map(({ name }) => name),
  );
  expect(read).toEqual(['lastSeen', 'health', 'alarm']);
});

test(
  'a mangled condition either works or gets an error that points into its text',
  fuzzTime,
  () => {
    const pieces = fc.constantFrom(
      ...'()[]{}"\'`“’\\/.,;:?!=<>&|+-*#$ 0e🐺'.split(''),
      '',
      'this',
      '1n',
    );
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), pieces), { minLength: 1, maxLength: 3 });
    let compiled = 0;
    fc.assert(
      fc.property(fc.constantFrom(...ANSWERS), edits, fc.nat(), ([sound], list, place) => {
        const text = list.reduce((before, [where, cut, piece]) => {
          const at = where % (before.length + 1);
          return before.slice(0, at) + piece + before.slice(at + cut);
        }, sound);
        const caret = place % (text.length + 1);
        const { from, to } = complete(text, caret, vocabulary);
        expect(from >= 0 && from <= caret && caret <= to && to <= text.length).toBe(true);

        try {
          const unchecked = who(compileCondition(text));
          expect(who(compileCondition(text, vocabulary))).toBe(unchecked);
          compiled++;
        } catch (error) {
          if (!(error instanceof ConditionError)) throw error;
          expect(error.from >= 0 && error.from <= error.to && error.to <= text.length).toBe(true);
        }
      }),
      fuzzRuns(4000),
    );
    expect(compiled).toBeGreaterThan(100);
  },
);
