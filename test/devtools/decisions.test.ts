import { openRecording } from 'boardsight/debug';
import { expect, test } from 'vitest';
import { answerOf } from '../../devtools/model/answer.ts';
import { reasonsOf } from '../../devtools/model/decisions/candidates.ts';
import { inputOf, trailOf } from '../../devtools/model/decisions/input-trail.ts';
import { phrasesOf, plainText } from '../../devtools/model/event-text.ts';
import { topicOf } from '../../devtools/model/event-topic.ts';
import { stepPhrases } from '../../devtools/model/step-text.ts';
import type { History } from '../../runtime/history/history.ts';
import { recordKeep, standingsAt } from './watched-keep.ts';

function reasons(history: History, agent: string, action: string, tick?: number): string[] {
  const { candidates } = standingsAt(history, agent, tick);
  const asked = candidates.find(({ name }) => name === action)!;
  return reasonsOf(asked, candidates).map(({ phrases }) => plainText(phrases));
}

/** Oldest first. */
function chain(history: History, name: string): string[] {
  const { moment, agent } = standingsAt(history, name);
  const { why } = answerOf(history, moment, { serial: agent.serial });
  return why!.steps.map((step) => plainText(stepPhrases(step, moment))).reverse();
}

function log(history: History, name: string): string[] {
  const { moment, agent } = standingsAt(history, name);
  const events = [...moment.events(agent.serial)].filter((event) => topicOf(event) === 'Decisions');
  return events.map((event) => plainText(phrasesOf(event, moment))).reverse();
}

test("a tree's chain runs from the sensor through the aborts to the innermost new action", () => {
  const { history, facts, run } = recordKeep();
  facts.wolfX = 5;
  run();
  expect(chain(history, 'guard')).toMatchInlineSnapshot(`
    [
      "Sensor sight wrote foe",
      "foe: unset → wolf",
      "Observer duty on foe was told that foe changed",
      "leisure aborted",
      "eat aborted",
      "chase started",
      "run started",
    ]
  `);
  expect(log(history, 'guard')).toMatchInlineSnapshot(`
    [
      "leisure chose eat (0.5) over whittle (0.3)",
      "duty runs leisure; turned back at “when foe has an entity”, “when watch.alarm is true and fear < 0.5”",
      "duty runs chase",
    ]
  `);
});

test("a utility set's chain runs through the decision to its input", () => {
  const { history, facts, run } = recordKeep();
  facts.fear = 1;
  run();
  expect(chain(history, 'cook')).toMatchInlineSnapshot(`
    [
      "Sensor nerves wrote fear",
      "fear: 0 → 1",
      "Observer decision input was told that fear changed",
      "leisure chose hide (2) over eat (0.5), with fear at 1",
      "eat aborted",
      "hide started",
    ]
  `);
});

test("a plan's chain runs through the decision to the condition that turned", () => {
  const { history, facts, run } = recordKeep();
  facts.fear = 1;
  run();
  expect(chain(history, 'smith')).toMatchInlineSnapshot(`
    [
      "Sensor nerves wrote fear",
      "fear: 0 → 1",
      "Observer decision input was told that fear changed",
      "After “fear < 0.5” ceased to hold, smithing planned pray for calm (cost 1)",
      "mine aborted",
      "pray started",
    ]
  `);
});

test('a task that is not running names the condition, the branch or the failure in its way', () => {
  const { history, facts, raiseAlarm, run } = recordKeep();
  expect(reasons(history, 'guard', 'chase')).toMatchInlineSnapshot(`
    [
      "“foe has an entity” does not hold.",
    ]
  `);
  expect(reasons(history, 'guard', 'muster')).toMatchInlineSnapshot(`
    [
      "“watch.alarm is true” does not hold.",
    ]
  `);
  raiseAlarm();
  run();
  expect(reasons(history, 'guard', 'salute')).toMatchInlineSnapshot(`
    [
      "It comes after muster, which is still running.",
    ]
  `);
  expect(reasons(history, 'guard', 'draw')).toMatchInlineSnapshot(`
    [
      "draw ran, and succeeded.",
    ]
  `);
  facts.fear = 0.7;
  run();
  expect(reasons(history, 'guard', 'muster')).toMatchInlineSnapshot(`
    [
      "“fear < 0.5” ceased to hold, which aborted the branch.",
      "Further on, cooldown 5 s has 4.5 s left.",
    ]
  `);
  facts.fear = 0;
  run();
  expect(reasons(history, 'guard', 'muster')).toMatchInlineSnapshot(`
    [
      "Its conditions have come to hold, but the branch has not taken over, and waits for the tree to come by again.",
      "Further on, cooldown 5 s has 3.7 s left.",
    ]
  `);
});

test('a task behind one that failed leads on to that failure', () => {
  const { history, facts, raiseAlarm, run } = recordKeep();
  facts.isJammed = true;
  raiseAlarm();
  run();
  expect(reasons(history, 'guard', 'muster')).toMatchInlineSnapshot(`
    [
      "It comes after draw, which failed.",
      "draw ran, and failed.",
    ]
  `);
});

test('a condition leads on to its sensor, and to the verdict of the sense behind that', () => {
  const { history } = recordKeep();
  const { moment, agent, candidates } = standingsAt(history, 'guard');
  const [{ reads }] = candidates.find(({ name }) => name === 'chase')!.reasons();
  const { writer, sightings } = trailOf(moment, agent, inputOf(moment, agent, reads!)!);
  expect(writer).toMatchObject({ kind: 'sensor', name: 'sight' });
  expect(sightings).toMatchObject([{ verdict: 'out of range' }]);
  const other = { ...inputOf(moment, agent, reads!)!, value: 1 };
  expect(trailOf(moment, agent, other).sightings).toEqual([]);
  expect(inputOf(moment, agent, { key: 'alarm', shared: 'watch' })?.board.name).toBe('watch');
  expect(inputOf(moment, agent, { key: 'alarm', shared: 'unshared' })).toBeUndefined();
});

test('an option that is not running names its veto, its cooldown or what outscored it', () => {
  const { history, facts, run } = recordKeep();
  expect(reasons(history, 'cook', 'hide')).toMatchInlineSnapshot(`
    [
      "Veto: fear was 0, which gives 0.",
    ]
  `);
  expect(reasons(history, 'cook', 'nap')).toMatchInlineSnapshot(`
    [
      "Veto: tiredness was unset, and has no fallback.",
    ]
  `);
  expect(reasons(history, 'cook', 'whittle')).toMatchInlineSnapshot(`
    [
      "It scores 0.3, against 0.5 for eat.",
      "Its weight of 0.3 is the most that it can score.",
    ]
  `);
  facts.hunger = 0.29;
  run(8);
  expect(reasons(history, 'cook', 'whittle')).toMatchInlineSnapshot(`
    [
      "It scores 0.3, against 0.29 for eat.",
      "eat was running, so commitment raised its score to 0.36.",
      "Its weight of 0.3 is the most that it can score.",
    ]
  `);
  facts.fear = 1;
  run();
  expect(reasons(history, 'cook', 'eat')).toMatchInlineSnapshot(`
    [
      "It is cooling down for another 4.5 s.",
    ]
  `);
});

test('a step that is not running names its needs, its cost and what became of its goal', () => {
  const { history, facts, run } = recordKeep();
  expect(reasons(history, 'smith', 'forge')).toMatchInlineSnapshot(`
    [
      "It is step 2 of the plan, after mine.",
      "Its need “ore >= 1” does not hold, and mine can bring it about.",
    ]
  `);
  expect(reasons(history, 'smith', 'buy')).toMatchInlineSnapshot(`
    [
      "Its cost was Infinity, which rules it out.",
    ]
  `);
  expect(reasons(history, 'smith', 'pray')).toMatchInlineSnapshot(`
    [
      "It serves calm, which is met.",
      "“fear < 0.5” holds.",
    ]
  `);
  facts.hasPick = false;
  run();
  expect(reasons(history, 'smith', 'mine')).toMatchInlineSnapshot(`
    [
      "Its need “hasPick is true” does not hold, and no step can bring it about.",
      "It serves armed, which is unreachable, since no usable step brings about “hasPick is true”.",
    ]
  `);
  expect(log(history, 'smith')).toMatchInlineSnapshot(`
    [
      "smithing planned mine → forge for armed (cost 3)",
      "After “hasPick is true” ceased to hold, smithing has no plan: armed is waiting for its search",
      "After “hasPick is true” ceased to hold, smithing has no plan: armed is unreachable, since no usable step brings about “hasPick is true”",
    ]
  `);
});

test("a nested planner's action first gives the reasons of the planner above it", () => {
  const { history, facts, run } = recordKeep();
  const order = () =>
    standingsAt(history, 'guard').planners.map(({ name, isRunning }) => [name, isRunning]);
  expect(order()).toEqual([
    ['duty', true],
    ['leisure', true],
  ]);
  facts.wolfX = 5;
  run();
  expect(order()).toEqual([
    ['duty', true],
    ['leisure', false],
  ]);
  expect(reasons(history, 'guard', 'eat')).toMatchInlineSnapshot(`
    [
      "It belongs to leisure, which duty is not running:",
      "chase has a higher priority, and is running.",
      "“foe has an entity” holds.",
      "When leisure last ran:",
      "It was the last choice, and has ended.",
    ]
  `);
});

test('a saved recording gives, for each agent and tick, the answers that were given live', async () => {
  const { history, facts, raiseAlarm, run } = recordKeep();
  const answers = (from: History, tick: number) =>
    ['guard', 'cook', 'smith'].map((agent) =>
      standingsAt(from, agent, tick).candidates.map(({ name }) => reasons(from, agent, name, tick)),
    );
  const live = new Map<number, unknown>();
  for (const change of [raiseAlarm, () => (facts.wolfX = 5), () => (facts.fear = 1)]) {
    change();
    run(200);
    live.set(history.lastTick, answers(history, history.lastTick));
  }
  const opened = await openRecording(await history.save());
  for (const [tick, expected] of live) expect(answers(opened, tick)).toEqual(expected);
  expect(new Set([...live.values()].map((one) => JSON.stringify(one))).size).toBe(3);
});

test('doing("x") holds for every running action, and doing() is the innermost', () => {
  const { history, facts, run } = recordKeep();
  facts.wolfX = 5;
  run();
  const spans = (text: string) =>
    history.find(text).map(({ entity, from, to }) => [entity, from, to]);
  expect(spans('doing("duty")')).toEqual([[0, 1, 6]]);
  expect(spans('doing("chase")')).toEqual([[0, 4, 6]]);
  expect(spans('doing("leisure")')).toEqual([
    [0, 1, 3],
    [1, 1, 6],
  ]);
  expect(spans('doing() == "chase"')).toEqual([]);
  const { moment, agent } = standingsAt(history, 'guard');
  const names = ['duty', 'chase', 'run', 'leisure'];
  expect(names.map((name) => moment.isDoing(agent, name))).toEqual([true, true, true, false]);
});
