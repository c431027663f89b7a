import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inspect, record } from '../../runtime/debug.ts';
import {
  ConditionSweep,
  findSpans,
  vocabularyIn,
  type AgentSpan,
} from '../../runtime/history/find.ts';
import type { History } from '../../runtime/history/history.ts';
import { finish } from '../../runtime/history/task.ts';
import { AiSystem, defineLayout, SharedBlackboard } from '../../runtime/index.ts';
import { compileCondition, type Condition } from '../../runtime/query/condition.ts';
import { createRandomGame, moves } from '../support/random-game.ts';
import { readTrace } from '../support/trace-reader.ts';

const CONDITIONS = [
  'true',
  'b || f > 0',
  'sensed == 1 && !isSet(i)',
  's != "idle" || v.x == 0',
  'changed(sensed)',
  '!changed(clock) && !changed(squad.b)',
  'changed(told) || changed(tree.task.int)',
  'bool || tree.task.float >= 0 || told > 300',
  'squad.b ?? squad.i > 0',
  'squad.e == e || entity == squad.e',
  'e.name != "" || e != "n0" && isSet(b)',
  'distance(v) < 500 || distance(e) > 100 || distance(squad.e) < 300',
  'doing("act 2") || doing("flee")',
  'doing() != "act 0"',
].map((text) => compileCondition(text));

/** The answer by brute force: every agent at every tick. */
function spansByMoments(history: History, condition: Condition): AgentSpan[] {
  const spans: (AgentSpan & { to: number })[] = [];
  for (let tick = history.firstTick; tick <= history.lastTick; tick++) {
    const moment = history.at(tick);
    for (const agent of moment?.agents.filter((one) => condition.test(moment, one)) ?? []) {
      const { serial, entity, name } = agent;
      const open = spans.findLast((span) => span.serial === serial && span.to === tick - 1);
      if (open) Object.assign(open, { to: tick });
      else spans.push({ entity, from: tick, to: tick, serial, name });
    }
  }
  return spans.sort((one, other) => one.from - other.from || one.entity - other.entity);
}

function expectSweepsRight(history: History, sweeps: ConditionSweep[]): void {
  for (const sweep of sweeps) {
    finish(sweep.advance(history.segments));
    expect(sweep.spans(), sweep.condition.text).toEqual(spansByMoments(history, sweep.condition));
  }
}

const newSweeps = () => CONDITIONS.map((condition) => new ConditionSweep(condition));
const find = (history: History, text: string) =>
  finish(findSpans(history.segments, compileCondition(text, vocabularyIn(history.segments))));
const settings = { seed: 5, numRuns: 50 };

test('a sweep agrees with every moment, whether it runs once or follows a growing history', () => {
  const matched = new Set<Condition>();
  fc.assert(
    fc.property(moves, fc.integer({ min: 1, max: 9 }), (list, every) => {
      const game = createRandomGame();
      const history = record(game.ai);
      const following = newSweeps();
      list.forEach((move, index) => {
        game.play(move);
        // This starts a new segment.
        if (index % 23 === 22) record(game.ai).stop();
        if (index % every > 0) return;
        for (const sweep of following) finish(sweep.advance(history.segments));
      });
      expectSweepsRight(history, [...following, ...newSweeps()]);
      for (const sweep of following) if (sweep.spans().length > 0) matched.add(sweep.condition);
    }),
    settings,
  );
  expect(matched.size).toBe(CONDITIONS.length);
});

test('no span reaches into a gap', () => {
  let gaps = 0;
  fc.assert(
    fc.property(moves, (list) => {
      const game = createRandomGame();
      const inspector = inspect(game.ai, { keep: 1000 });
      const { history, link } = readTrace(inspector.open(), 1500);
      const following = newSweeps();
      list.forEach((move, index) => {
        game.play(move);
        if (index % 30 === 29) link.send({ type: 'credit', bytes: 6000 });
        for (const sweep of following) finish(sweep.advance(history.segments));
      });
      link.send({ type: 'credit', bytes: 1e9 });
      gaps += history.gaps.length;
      expectSweepsRight(history, [...following, ...newSweeps()]);
      inspector.dispose();
    }),
    settings,
  );
  expect(gaps).toBeGreaterThan(10);
});

const layout = defineLayout({ alert: 'float', noise: 'int', target: 'entity' });
const { alert, noise, target } = layout.keys;
const guard = { name: 'guard', layout };

test('a tick is judged as it ended, and a reused entity starts a span of its own', () => {
  const ai = new AiSystem();
  const history = record(ai);
  const { board } = ai.add(7, guard);
  board.set(alert, 1);
  board.set(alert, 0);
  ai.step(1);
  board.set(alert, 1);
  ai.step(1);
  ai.step(1);
  ai.remove(7);
  ai.add(7, guard).board.set(alert, 1);
  ai.step(1);

  expect(find(history, 'alert > 0.5 && !isSet(target)')).toStrictEqual([
    { entity: 7, from: 1, to: 2 },
    { entity: 7, from: 3, to: 4 },
  ]);
  expect(() => find(history, 'alret > 0.5')).toThrow('Did you mean "alert"?');
});

test('a search notices a target that goes and comes back, and a board that is shared late', () => {
  let exists = true;
  const ai = new AiSystem({ world: { exists: (entity) => entity !== 9 || exists } });
  const history = record(ai);
  const squad = new SharedBlackboard(layout, 'squad');
  squad.write((board) => board.set(alert, 1));
  ai.add(1, guard).board.set(target, 9);
  for (let tick = 1; tick <= 6; tick++) {
    exists = tick < 2 || tick > 3;
    ai.step(1);
    if (tick === 5) ai.share(squad);
  }

  expect(find(history, 'squad.alert == 1')).toEqual([{ entity: 1, from: 5, to: 6 }]);
  expect(find(history, 'isGone(target)')).toHaveLength(1);
  expectSweepsRight(history, [new ConditionSweep(compileCondition('isGone(target)'))]);
});

test('a sweep that follows a history learns a name that the game gives late', () => {
  const names = new Map<number, string>();
  const ai = new AiSystem({ world: { nameOf: (entity) => names.get(entity) } });
  const history = record(ai);
  const sweep = new ConditionSweep(compileCondition('true'));
  ai.add(1, guard);
  finish(sweep.advance(history.segments));
  names.set(1, 'Ilse');
  ai.step(1);
  finish(sweep.advance(history.segments));
  expect(sweep.spans()).toEqual([{ entity: 1, serial: 1, name: 'Ilse', from: 0, to: 1 }]);
});

function recordCrowd() {
  const ai = new AiSystem();
  const history = record(ai);
  const agents = Array.from({ length: 500 }, (_none, entity) => ai.add(entity, guard));
  for (let tick = 1; tick <= 400; tick++) {
    ai.step(1);
    for (const { board } of agents) board.set(noise, tick);
    agents[tick].board.set(alert, 1);
    agents[tick - 1].board.clear(alert);
  }
  return history;
}

test('an agent is tested again only when something that it read has changed', () => {
  const history = recordCrowd();
  const condition = compileCondition('alert > 0.5 && noise > 0');
  let tests = 0;
  const counted: Condition = {
    ...condition,
    test: (...all) => ++tests > 0 && condition.test(...all),
  };
  expect(finish(findSpans(history.segments, counted))).toHaveLength(400);
  expect(tests).toBeLessThanOrEqual(500 * history.segments.length + 2 * 400);
});

test('a long sweep reports rising progress, goes on after it was given up, and can forget', () => {
  const { segments } = recordCrowd();
  const condition = compileCondition('noise % 100 == 0');
  const progress = [...findSpans(segments, condition)];
  expect(progress.length).toBeGreaterThan(10);
  expect([0, ...progress, 1]).toEqual([0, ...progress, 1].sort((one, other) => one - other));

  const sweep = new ConditionSweep(condition);
  let isDone = false;
  while (!isDone) isDone = sweep.advance(segments).next().done === true;
  expect(sweep.spans()).toHaveLength(4 * 500);
  sweep.forgetBefore(300);
  expect(new Set(sweep.spans().map(({ from }) => from))).toEqual(new Set([300, 400]));
});
