import { expect, test } from 'vitest';
import { plainText } from '../../devtools/model/event-text.ts';
import type { Session } from '../../devtools/model/session.ts';
import { explainEvidence } from '../../devtools/model/show-finding.ts';
import { layout } from './camp.ts';
import { advance, boardNamed, newMemory, watchCamp } from './watched-camp.ts';

const titleOf = ({ inquiry }: Session): string => plainText(inquiry.answer.value?.title ?? []);

test('the question is what the selected agent does, until a value is picked', async () => {
  const { session } = await watchCamp();
  expect(session.inquiry.answer.value).toBeUndefined();
  const osk = boardNamed(session, 'Osk');
  session.selection.select(osk);
  expect(titleOf(session)).toBe('Why is Osk doing patrol?');

  session.preferences.tab.value = 'Events';
  session.asked.value = { serial: osk.serial, key: 'arrows' };
  expect([titleOf(session), session.preferences.tab.value]).toEqual([
    'Why is Osk’s arrows 6?',
    'Why',
  ]);
  session.asked.value = { serial: osk.serial, key: 'target' };
  expect(session.inquiry.answer.value).toMatchObject({
    why: undefined,
    lack: 'No write has changed it.',
  });

  session.selection.select(boardNamed(session, 'Ilse'));
  expect([titleOf(session), session.asked.value]).toEqual(['Why is Ilse doing patrol?', undefined]);
});

test('the chain stays while its steps move the playhead, and follows any other move', async () => {
  const { camp, session } = await watchCamp();
  const { board } = camp.ai.agentOf(1)!;
  board.addObserver(layout.keys.awake, () => board.set(layout.keys.arrows, 9), 'arm');
  board.set(layout.keys.awake, false);
  await advance(camp, session, 2);
  session.asked.value = { serial: boardNamed(session, 'Osk').serial, key: 'arrows' };

  const { inquiry, playhead } = session;
  const { steps } = inquiry.answer.value!.why!;
  expect(steps).toHaveLength(4);
  for (const { event } of steps) {
    inquiry.visit(event.id);
    expect(playhead.event.value).toBe(event.id);
    expect(inquiry.answer.value!.why!.steps).toEqual(steps);
  }
  playhead.goToTick(0);
  expect(titleOf(session)).toBe('Why is Osk’s arrows 6?');
  playhead.goLive();
  expect(titleOf(session)).toBe('Why is Osk’s arrows 9?');
});

test('one symptom on many agents is one row, which leads on to Why', async () => {
  const { camp, session } = await watchCamp(50);
  for (let entity = 100; entity < 150; entity++)
    camp.ai.agentOf(entity)!.board.set(layout.keys.wind, NaN);
  await advance(camp, session, 2);
  await expect
    .poll(() => session.findings.groups.value)
    .toMatchObject([{ kind: 'not-a-number', boards: 50 }]);
  expect([session.findings.at(0).length, session.findings.at(3).length]).toEqual([0, 50]);

  const finding = session.findings.all.value[7];
  explainEvidence(session, finding, finding.evidence[0]);
  expect(session.board.value?.name).toBe('idler-107');
  expect(session.inquiry.answer.value!.why!.steps[0].event).toMatchObject({
    value: NaN,
    id: session.playhead.event.value,
  });
});

test('a mute hides a row everywhere, outlives a reload, and can be undone', async () => {
  const memory = newMemory();
  const spoil = async () => {
    const { camp, session } = await watchCamp(0, memory);
    camp.ai.agentOf(1)!.board.set(layout.keys.alert, 7);
    await advance(camp, session, 2);
    await expect
      .poll(() => [...session.findings.groups.value, ...session.findings.muted.value])
      .toHaveLength(1);
    return session.findings;
  };
  const first = await spoil();
  first.mute(first.groups.value[0], true);
  expect([first.all.value, first.at(3)]).toEqual([[], []]);

  const second = await spoil();
  expect(second.all.value).toEqual([]);
  second.mute(second.muted.value[0], false);
  expect(second.all.value).toMatchObject([{ kind: 'out-of-range', key: 'alert' }]);
});
