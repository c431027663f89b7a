import { expect, onTestFinished, test } from 'vitest';
import { Link } from '../../runtime/protocol/link.ts';
import {
  advance,
  boardNamed,
  newMemory,
  openModel,
  ORIGIN,
  startCamp,
  watchCamp,
} from './watched-camp.ts';

test('the selection goes both ways between the panel and another reader', async () => {
  const { camp, session } = await watchCamp();
  const overlay = new Link(camp.inspector);
  let selected: number | null = null;
  overlay.start((message) => {
    if (message.type === 'status') selected = message.selected;
  });
  session.selection.select(boardNamed(session, 'Ilse'));
  expect(selected).toBe(boardNamed(session, 'Ilse').serial);
  session.selection.select(boardNamed(session, 'watch'));
  expect([selected, session.board.value?.name]).toEqual([null, 'watch']);
  overlay.send({ type: 'select', serial: boardNamed(session, 'Osk').serial });
  expect(session.board.value?.name).toBe('Osk');
  overlay.send({ type: 'select', serial: null });
  expect(session.board.value).toBeUndefined();
});

test.each(['Ilse', 'watch'])('%s is selected again in a new panel on a new run', async (name) => {
  const memory = newMemory();
  const before = await watchCamp(0, memory);
  before.session.selection.select(boardNamed(before.session, name));
  const after = await watchCamp(0, memory);
  expect(after.session.board.value?.name).toBe(name);
});

test('an agent that arrives late in the reloaded game is selected when it does', async () => {
  const { camp, model, session } = await watchCamp(1);
  session.selection.select(boardNamed(session, 'idler-100'));
  const { kind } = camp.ai.agentOf(100)!;
  camp.inspector.dispose();
  const reloaded = startCamp();
  model.games.offer(reloaded.inspector, ORIGIN);
  const next = model.session.value!;
  await advance(reloaded, next);
  expect(next.board.value).toBeUndefined();
  reloaded.ai.add(100, kind);
  await advance(reloaded, next);
  expect(next.board.value?.name).toBe('idler-100');
});

test('late echoes of earlier choices do not move the selection back', async () => {
  const camp = startCamp();
  const model = openModel();
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  camp.inspector.connect(port1);
  model.games.offer(port2, ORIGIN);
  await expect.poll(() => model.session.value).toBeDefined();
  const session = model.session.value!;
  const { agents } = await advance(camp, session);
  for (const agent of agents) session.selection.select(agent);
  const seen = new Set<number | undefined>();
  session.selection.serial.subscribe((serial) => seen.add(serial));
  await expect.poll(() => session.game.status.value.selected).toBe(agents[2].serial);
  expect([...seen]).toEqual([agents[2].serial]);
});

test('a removed agent is still known by name', async () => {
  const { camp, session } = await watchCamp();
  session.selection.select(boardNamed(session, 'Ilse'));
  camp.ai.remove(2);
  await advance(camp, session);
  expect([session.board.value, session.selection.lastSeen.value?.name]).toEqual([
    undefined,
    'Ilse',
  ]);
});
