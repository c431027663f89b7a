import { atLeast, behaviorTree, goap, isTrue, selector, utilitySet, when } from 'boardsight';
import { expect, test } from 'vitest';
import { alert, arrows, night } from '../../support/guard-layout.ts';
import { Rig } from './rig.ts';

test('a tree runs a utility set that runs GOAP whose step is a tree, and aborts reach through', () => {
  const rig = new Rig();
  const craft = behaviorTree(
    'craft',
    selector(when(atLeast(alert, 0.9), rig.task('hurry')), rig.task('whittle')),
  );
  const smith = goap('smith', {
    goals: [{ name: 'armed', priority: 1, wants: [atLeast(arrows, 1)] }],
    steps: [{ action: craft, cost: 1, raises: [arrows] }],
  });
  const day = utilitySet('day', [{ action: smith, considerations: [{ input: alert }] }]);
  const { board } = rig.run(selector(when(isTrue(night), rig.task('sleep')), day));
  board.set(arrows, 0);
  board.set(alert, 0.5);
  expect(rig.step()).toBe('+whittle');
  board.set(alert, 1);
  expect(rig.step()).toBe('whittle aborted, +hurry');
  board.set(night, true);
  expect(rig.step()).toBe('hurry aborted, +sleep');
  board.set(night, false);
  expect(rig.step()).toBe('sleep aborted, +hurry');
});
