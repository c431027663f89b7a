import {
  ActionRun,
  AiSystem,
  behaviorTree,
  defineLayout,
  isTrue,
  matches,
  parallel,
  selector,
  sequence,
  SharedBlackboard,
  taskVariables,
  treeVariables,
  when,
  type Action,
  type AnyAction,
  type Status,
} from 'boardsight';
import { record } from 'boardsight/debug';
import { expect, test } from 'vitest';
import { survivors, weakly } from '../../support/collected.ts';
import { arrows, layout, night } from '../../support/guard-layout.ts';
import { treesAt } from './readings.ts';
import { Rig } from './rig.ts';

/** The least of planners: it runs one action, which a tree then cannot inline. */
function wrapped(child: AnyAction): Action<ActionRun> {
  return {
    name: 'wrapper',
    createState: (agent, previous) => previous ?? new ActionRun(agent, child),
    tick: (_agent, run, delta) => run.tick(delta),
    stop: (_agent, run) => run.abort(),
  };
}

test('a task that throws fails, its error names it, and the tree goes on', () => {
  const rig = new Rig();
  const broken = rig.task('a', () => {
    throw new Error('no path');
  });
  rig.run(selector(broken, rig.task('b')));
  expect(() => rig.step()).toThrow('Action "a" of "guard-1" (entity 1) threw: no path');
  expect(rig.news()).toBe('+a, a failed, +b');
});

test('a condition that throws fails the tree, which stops its tasks and starts again', () => {
  const rig = new Rig();
  const shaky = matches(arrows, () => {
    throw new Error('bad test');
  });
  const { board } = rig.run(selector(when(shaky, rig.task('a')), rig.task('b')));
  rig.step();
  board.set(arrows, 1);
  expect(() => rig.step()).toThrow(/"guard".*bad test/);
  board.clear(arrows);
  expect(rig.step()).toBe('b aborted, +b');
});

test.each(['remove', 'abort'])('a task may %s its own agent in mid-turn', (what) => {
  const rig = new Rig();
  const quit = rig.task('quit', (agent) => {
    if (what === 'remove') agent.ai.remove(agent.entity);
    else agent.abort();
    return 'running';
  });
  rig.run(parallel(quit, rig.task('b')));
  const turn = '+quit, +b, b aborted, quit aborted';
  expect(rig.steps(2)).toEqual([turn, what === 'remove' ? '' : turn]);
});

test('an abort reaches through another planner into a tree inside it', () => {
  const rig = new Rig();
  const inner = behaviorTree('inner', parallel(rig.task('a'), rig.task('b')));
  const { board } = rig.run(selector(when(isTrue(night), rig.task('c')), wrapped(inner)));
  rig.step();
  board.set(night, true);
  expect(rig.step()).toBe('b aborted, a aborted, +c');
});

test('the game may drive a tree by hand', () => {
  const rig = new Rig();
  const agent = rig.ai.add(1, { name: 'bare', layout });
  const run = new ActionRun(agent, behaviorTree('own', when(isTrue(night), rig.task('a'))));
  agent.board.set(night, true);
  expect(run.tick(0)).toBe('running');
  agent.board.set(night, false);
  expect(run.tick(0)).toBe('failed');
  expect(rig.news()).toBe('+a, a aborted');
});

const counting: Action = {
  name: 'count',
  tick(agent) {
    for (const scope of [treeVariables(agent), taskVariables(agent)]) {
      scope.set('n', scope.get('n', 'int')! + 1);
    }
    return 'succeeded';
  },
};

test('each tree, subtree and place of a task has its own variables, which outlast a run', () => {
  const rig = new Rig();
  const part = behaviorTree('part', counting);
  const twin = behaviorTree('guard', counting);
  const { variables } = rig.run(sequence(counting, part, part, wrapped(twin), counting));
  rig.steps(2);
  const counts = Array.from(variables.all(), ({ scope, board, key }) => {
    return [scope.join('/'), board.get(key)];
  });
  expect(Object.fromEntries(counts)).toEqual({
    guard: 4,
    'guard/count': 2,
    'guard/count 2': 2,
    'guard/part': 2,
    'guard/part/count': 2,
    'guard/part 2': 2,
    'guard/part 2/count': 2,
    'guard (2)': 2,
    'guard (2)/count': 2,
  });
});

test('a task reaches its scope from its stop, also when the whole tree is aborted', () => {
  const rig = new Rig();
  const paths: string[] = [];
  const task = (name: string): Action => ({
    name,
    tick: () => 'running',
    stop: (agent) => void paths.push(taskVariables(agent).path.join('/')),
  });
  rig.run(parallel(task('a'), task('b')));
  rig.step();
  rig.agent.abort();
  expect(paths).toEqual(['guard/b', 'guard/a']);
});

test('an action that uses scopes also works outside any tree', () => {
  const ai = new AiSystem();
  const { variables } = ai.add(1, { name: 'plain', layout, brain: counting });
  ai.step(1);
  expect([variables.get('n'), variables.scope('count').get('n')]).toEqual([1, 1]);
});

function kindWith(status: Status, watch: SharedBlackboard) {
  const fresh = defineLayout({ night: 'bool' });
  const task: Action = { name: 'work', tick: () => status };
  const isNight = [isTrue(fresh.keys.night), isTrue(night, watch)];
  const brain = behaviorTree('guard', selector(when(isNight, { ...task, name: 'sleep' }), task));
  return { kind: { name: 'guard', layout: fresh, brain }, task };
}

test.each(['running', 'succeeded'] as const)(
  'a reload of a tree that last said %s leaves nothing of it, and the new one observes',
  async (status) => {
    const ai = new AiSystem();
    const history = record(ai);
    const watch = new SharedBlackboard(layout);
    watch.write((board) => board.set(night, true));
    const old = weakly(() => {
      const { kind, task } = kindWith(status, watch);
      ai.add(1, kind);
      return { kind, task, brain: kind.brain };
    });
    ai.step(1);
    const { kind } = kindWith('running', watch);
    ai.reload(kind);
    expect(await survivors(old)).toEqual([]);

    ai.step(1);
    ai.boardOf(1)!.set(kind.layout.keys.night, true);
    ai.step(1);
    const moment = history.latest()!;
    expect(ai.agentOf(1)!.doing).toBe('sleep');
    expect(moment.stateOf(moment.agents[0], 0).observers).toEqual(['guard on night']);
    expect(treesAt(moment, 1)).toHaveLength(1);
  },
);

test('after a reload to a brain with no tree, an old observer leaves when it is first told', () => {
  const rig = new Rig();
  const history = record(rig.ai);
  const { board } = rig.run(when(isTrue(night), rig.task('a')));
  rig.step();
  rig.ai.reload({ name: 'guard', layout });
  board.set(night, true);
  const moment = history.latest()!;
  expect(moment.stateOf(moment.agents[0], night.index).observers).toEqual([]);
  expect(treesAt(moment, 1)).toEqual([]);
});

test('a removed agent is not kept by its tree or by a shared board', async () => {
  const ai = new AiSystem();
  const { kind } = kindWith('running', new SharedBlackboard(layout));
  const removed = weakly(() => ({ agent: ai.add(1, kind) }));
  ai.add(2, kind);
  ai.step(1);
  ai.remove(1);
  expect(await survivors(removed)).toEqual([]);
  expect(ai.size).toBe(1);
});
