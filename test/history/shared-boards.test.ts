import { expect, test } from 'vitest';
import { record } from '../../runtime/debug.ts';
import { AiSystem, defineLayout, SharedBlackboard } from '../../runtime/index.ts';

const layout = defineLayout({ arrows: 'int' });

function squadOf(ai: AiSystem, arrows: number) {
  const squad = new SharedBlackboard(layout, 'squad');
  ai.share(squad);
  squad.write((board) => board.setInt(layout.keys.arrows, arrows));
  return squad;
}

test('one of two shared boards of the same name is never read as the other', () => {
  const ai = new AiSystem();
  const history = record(ai);
  squadOf(ai, 1);
  const second = squadOf(ai, 2);
  expect(() => history.valueAt(second, 'arrows', 0)).toThrow('Several shared boards');
  expect(() => history.changes(second, 'arrows')).toThrow('Several shared boards');
});

test('a shared board may take over the name of one that has gone', () => {
  const ai = new AiSystem();
  const history = record(ai);
  const first = squadOf(ai, 1);
  ai.step(1);
  ai.unshare(first);
  squadOf(ai, 2);
  expect([0, 1].map((tick) => history.valueAt('squad', 'arrows', tick))).toEqual([1, 2]);
});

test('a shared board that another system has taken does not read as unset', () => {
  const ai = new AiSystem();
  const history = record(ai);
  const squad = squadOf(ai, 1);
  ai.step(1);
  new AiSystem().share(squad);
  expect(history.valueAt(squad, 'arrows', 0)).toBe(1);
  expect(() => history.valueAt(squad, 'arrows', 1)).toThrow('was not recorded on tick 1');
});
