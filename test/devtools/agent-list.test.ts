import { expect, test } from 'vitest';
import type { Session } from '../../devtools/model/session.ts';
import { advance, watchCamp } from './watched-camp.ts';

function namesIn({ list, moment }: Session): string[] {
  return list.agents.value.map((serial) => moment.value!.board(serial)!.name);
}

test('names sort as people read them, with numbers by size', async () => {
  const { session } = await watchCamp(901);
  session.preferences.order.value = { column: 'Agent', descending: true };
  expect(namesIn(session).slice(0, 4)).toEqual(['Osk', 'Ilse', 'idler-1000', 'idler-999']);
});

test('a search matches names, kinds, actions and ids, and a minus leaves out', async () => {
  const { session } = await watchCamp(2);
  const find = (search: string): string[] => {
    session.preferences.search.value = search;
    return namesIn(session);
  };
  expect(find(' ILSE ')).toEqual(['Ilse']);
  expect(find('patrol -img')).toEqual(['Osk', 'Ilse']);
  expect(find('idler #101')).toEqual(['idler-101']);
  expect(session.list.shared.value).toEqual([]);
  expect(find('watch')).toEqual([]);
  expect(session.list.shared.value).toHaveLength(1);
});

test('a sorted list follows agents that come, go and change what they do', async () => {
  const { camp, session } = await watchCamp(2);
  session.preferences.order.value = { column: 'Doing', descending: false };
  camp.ai.agentOf(101)!.setDoing('dance');
  camp.ai.remove(3);
  camp.ai.add(7, camp.ai.agentOf(100)!.kind);
  await advance(camp, session);
  expect(namesIn(session)).toEqual(['idler-101', 'Osk', 'Ilse', 'idler-100', 'idler-7']);
});

test('sorting by Thought puts first exactly those who had a turn on this tick', async () => {
  const { camp, session } = await watchCamp(247);
  session.preferences.order.value = { column: 'Thought', descending: false };
  const moment = await advance(camp, session, 3);
  const thinkers = [...camp.ai.agents].filter((agent) => agent.lastTick === camp.ai.tick);
  expect(moment.schedule).toMatchObject({ population: 250, thought: 100 });
  expect(namesIn(session).slice(0, 100)).toEqual(thinkers.map(({ name }) => name));
});
