import { expect, test, vi } from 'vitest';
import type { Session } from '../../devtools/model/session.ts';
import { layout } from './camp.ts';
import { advance, newMemory, watchCamp } from './watched-camp.ts';

function namesFor(session: Session, text: string): string[] {
  session.preferences.search.value = text;
  return session.list.agents.value.map((serial) => session.moment.value!.board(serial)!.name);
}

test('a condition filters the list, at the tick that is on show', async () => {
  const { camp, session } = await watchCamp(2);
  await advance(camp, session);
  camp.ai.agentOf(2)!.board.set(layout.keys.alert, 0.9);
  await advance(camp, session);
  expect(namesFor(session, 'alert > 0.8 && !isSet(target)')).toEqual(['Ilse']);
  session.playhead.goToTick(1);
  expect(session.list.agents.value).toEqual([]);
});

test('a bool alone is a condition, and other words are looked for in names', async () => {
  const { session } = await watchCamp(2);
  expect(namesFor(session, ' awake ')).toHaveLength(3);
  expect(session.list.condition.value?.keys).toEqual(['awake']);
  expect(namesFor(session, 'osk')).toEqual(['Osk']);
  expect(session.list.condition.value).toBeUndefined();
  expect(namesFor(session, 'onerror=alert(1)')).toEqual(['<img src=x onerror=alert(1)>']);
});

test.each([
  ['arrows > 1 && alrt > 0.5', 'alrt', /alert/],
  ['awake and arrows', 'and', /&&/],
])('%s is a mistake at %s, and hides nobody', async (text, place, advice) => {
  const { session } = await watchCamp();
  expect(namesFor(session, text)).toHaveLength(3);
  const { from, to, message } = session.list.question.value.error!;
  expect(text.slice(from, to)).toBe(place);
  expect(message).toMatch(advice);
});

test('a name that was unknown is taken once the game has it', async () => {
  const { camp, session } = await watchCamp();
  namesFor(session, 'fear > 1');
  expect(session.list.question.value.error).toBeDefined();
  camp.ai.agentOf(1)!.variables.set('fear', 2);
  await advance(camp, session, 64);
  expect(namesFor(session, 'fear > 1')).toEqual(['Osk']);
});

test("a key's column sorts by number, with unset last either way, and outlives a reload", async () => {
  const memory = newMemory();
  const { camp, session } = await watchCamp(1, memory);
  [-0.5, 0.25, -10].forEach((alert, at) =>
    camp.ai.agentOf(at + 1)!.board.set(layout.keys.alert, alert),
  );
  await advance(camp, session);
  session.list.columns.toggle('alert');
  const order = (descending: boolean): number[] => {
    session.preferences.order.value = { column: 'key:alert', descending };
    return session.list.agents.value.map((serial) => session.moment.value!.board(serial)!.entity);
  };
  expect(order(false)).toEqual([3, 1, 2, 100]);
  expect(order(true)).toEqual([2, 1, 3, 100]);
  const next = await watchCamp(0, memory);
  namesFor(next.session, 'arrows > 1');
  expect(next.session.list.columns.shown.value).toEqual(['alert', 'arrows']);
});

test('a search of the history gives the ticks on which the condition held', async () => {
  const { camp, session } = await watchCamp();
  await advance(camp, session, 4);
  camp.ai.agentOf(2)!.board.set(layout.keys.arrows, 0);
  await advance(camp, session, 3);
  camp.ai.agentOf(2)!.board.set(layout.keys.arrows, 6);
  await advance(camp, session);
  namesFor(session, 'arrows == 0');
  session.search.start(session.list.condition.value!);
  const { job } = session.search.current.value!;
  await expect.poll(() => job.result.value).toMatchObject([{ name: 'Ilse', from: 5, to: 7 }]);
});

test('closing a search that is under way cancels it', async () => {
  const { camp, session } = await watchCamp();
  namesFor(session, 'changed(clock)');
  const condition = session.list.condition.value!;
  await advance(camp, session, 3000);
  // A clock that leaps makes each slice of the work as short as it can be.
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 100));
  session.search.start(condition);
  clock.mockRestore();
  const { job } = session.search.current.value!;
  expect(job.progress.value).toBeLessThan(1);
  session.search.close();
  expect(job.state.value).toBe('cancelled');
});
