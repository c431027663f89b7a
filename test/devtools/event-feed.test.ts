import { expect, test } from 'vitest';
import { feedOf, type EventQuery } from '../../devtools/model/event-query.ts';
import { phrasesOf, plainText } from '../../devtools/model/event-text.ts';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import { layout } from './camp.ts';
import { advance, boardNamed, watchCamp } from './watched-camp.ts';

function linesOf(moment: MomentView, query: Partial<EventQuery>): string[] {
  return feedOf({ serial: undefined, hidden: ['Unchanged'], search: '', ...query }, 100)
    .read(moment)
    .events.map((event) => plainText(phrasesOf(event, moment)));
}

test('the log tells of writes, observers, passes, refusals and why an action failed', async () => {
  const { camp, session } = await watchCamp();
  camp.ai.writingAs('combat', () => camp.ai.boardOf(2)!.set(layout.keys.target, 1));
  const moment = await advance(camp, session, 5);
  const lines = linesOf(moment, { serial: boardNamed(session, 'Ilse').serial });
  expect(lines).toContain('target: unset → Osk by game combat, told has target');
  expect(lines).toContain('Observer has target was told that target changed');
  expect(lines).toContain('Sensors ran: clock made a change; wind, eyes did not');
  expect(lines).toContain('patrol failed: no path to the gate');
  expect(lines).toContainEqual(
    expect.stringMatching(/^Write by action patrol refused: .*"health"/),
  );
  expect(lines).not.toContainEqual(expect.stringContaining('stays'));
  expect(linesOf(moment, { hidden: [], search: 'osk wind stays' })[0]).toBe(
    'wind stays 3 by sensor wind',
  );
});

test('a write to a shared board says whom it reached, or that it reached nobody', async () => {
  const { camp, session } = await watchCamp();
  camp.watch.write((board) => {
    board.set(board.layout.key('alarm'), true);
    board.set(board.layout.key('rally'), { x: 1, y: 2 });
  });
  const moment = await advance(camp, session);
  expect(linesOf(moment, { serial: boardNamed(session, 'watch').serial, search: '→' })).toEqual([
    'rally: unset → 1, 2, 0 by game code, told no observer',
    'alarm: unset → true by game code, told wake up ×3',
  ]);
});

test('a small change is shown with enough digits to see it', async () => {
  const { camp, session } = await watchCamp();
  camp.ai.boardOf(2)!.set(layout.keys.alert, 0.7503);
  camp.ai.boardOf(2)!.set(layout.keys.post, { x: 41.21, y: 0, z: -17.5 });
  expect(linesOf(await advance(camp, session), { search: 'game code →' })).toEqual([
    'post: 41.2, 0, -17.5 → 41.21, 0, -17.5 by game code',
    'alert: 0.75 → 0.7503 by game code',
  ]);
});

test('a feed that follows moments, forwards or back, gives what a fresh one would', async () => {
  const { camp, session } = await watchCamp();
  const query = { serial: boardNamed(session, 'Osk').serial, hidden: [], search: 'clock' };
  const feed = feedOf(query, 10);
  const moments: MomentView[] = [];
  for (const steps of [1, 2, 1, 30, 1]) moments.push(await advance(camp, session, steps));
  for (const moment of [...moments, moments[1]]) {
    expect(feed.read(moment).events).toEqual(feedOf(query, 10).read(moment).events);
  }
});

test('a search that finds nothing stops early and says how far back it read', async () => {
  const { camp, session } = await watchCamp();
  const moment = await advance(camp, session, 500);
  const page = feedOf({ serial: undefined, hidden: [], search: 'dragon' }, 10).read(moment);
  expect(page.events).toEqual([]);
  expect(page.stoppedAt).toBeGreaterThan(400);
});
