import { defineLayout } from 'boardsight';
import { expect, test } from 'vitest';
import type { Session } from '../../devtools/model/session.ts';
import { layout } from './camp.ts';
import { advance, rowOf, watchCamp } from './watched-camp.ts';

async function enter(session: Session, board: string, key: string, text: string): Promise<void> {
  session.editor.begin(rowOf(session, board, key));
  session.editor.type(text);
  await session.editor.commit();
}

test.each([
  ['awake', 'FALSE', false],
  ['arrows', '1e3', 1000],
  ['alert', '−0.1', -0.1],
  ['post', '(1, 2)', { x: 1, y: 2, z: 0 }],
  ['target', 'osk', 1],
  ['stance', '"brand new"', 'brand new'],
] as const)(
  '%s is set from %j and cleared, with the debugger as its writer',
  async (key, text, value) => {
    const { camp, session } = await watchCamp();
    const board = camp.ai.boardOf(2)!;
    await enter(session, 'Ilse', key, text);
    expect(session.editor.draft.value).toBeUndefined();
    expect(board.get(layout.keys[key])).toEqual(value);
    await advance(camp, session);
    expect(rowOf(session, 'Ilse', key).state).toMatchObject({
      value,
      writer: { kind: 'debugger' },
    });
    await session.editor.clear(rowOf(session, 'Ilse', key));
    expect(board.isSet(layout.keys[key])).toBe(false);
  },
);

test('variables and shared boards are edited like any key', async () => {
  const { camp, session } = await watchCamp();
  await enter(session, 'Ilse', 'waypoint', '9');
  await enter(session, 'watch', 'alarm', 'true');
  expect(camp.ai.agentOf(2)!.variables.scope('guard tree').scope('patrol').get('waypoint')).toBe(9);
  expect(camp.watch.values.get(camp.watch.values.layout.key('alarm'))).toBe(true);
});

test('a bad value stays in the editor with its error, which typing takes away', async () => {
  const { camp, session } = await watchCamp();
  await enter(session, 'Ilse', 'alert', '0,5');
  await advance(camp, session);
  expect(session.editor.draft.value?.text).toBe('0,5');
  expect(session.editor.draft.value?.error).toMatch(/ambiguous/);
  expect(camp.ai.boardOf(2)!.get(layout.keys.alert)).toBe(0.75);
  session.editor.type('0.');
  expect(session.editor.draft.value?.error).toBeUndefined();
});

test("the game's objection is shown beside the draft", async () => {
  const { camp, session } = await watchCamp();
  camp.ai.boardOf(2)!.addObserver(layout.keys.arrows, () => {
    throw new Error('the quiver broke');
  });
  await enter(session, 'Ilse', 'arrows', '7');
  expect(session.editor.draft.value?.error).toMatch(/the quiver broke/);
});

test('a draft follows its key to another slot when the kind is reloaded', async () => {
  const { camp, session } = await watchCamp();
  session.editor.begin(rowOf(session, 'Ilse', 'alert'));
  session.editor.type('0.125');
  const reloaded = defineLayout({ alert: 'float' });
  camp.ai.reload({ name: 'guard', layout: reloaded });
  await advance(camp, session);
  expect(session.editor.draft.value?.row.id).toBe(rowOf(session, 'Ilse', 'alert').id);
  await session.editor.commit();
  expect(camp.ai.boardOf(2)!.get(reloaded.keys.alert)).toBe(0.125);
});
