import { inspect } from 'boardsight/debug';
import { createVillage } from '../../../demo/village/create-village.ts';
import { History } from '../../../runtime/history/history.ts';
import type { Measurement } from '../measure.ts';
import { readTrace } from './trace.ts';

const TICKS_A_MINUTE = 3600;
const MEGABYTE = 2 ** 20;
const RARE_TYPES = new Set(['bool', 'symbol', 'entity']);

/** The rare keys of every this many agents are checked against their versions. */
const SAMPLING = 10;

function minutesIn({ firstTick, lastTick, gaps }: History): number {
  return (lastTick - (gaps.at(-1)?.to ?? firstTick)) / TICKS_A_MINUTE;
}

/** A village at 60 Hz, with both sides at their default caps. */
export async function longRun(agents: number, minutes: number): Promise<Measurement> {
  const village = createVillage({ seed: 1, population: agents });
  const inspector = inspect(village.ai);
  const panel = new History();
  readTrace(inspector, (segment, words) => panel.append(segment, words));
  village.step();
  const rare = panel
    .latest()!
    .agents.filter((_, index) => index % SAMPLING === 0)
    .flatMap(({ entity }) => {
      const board = village.ai.boardOf(entity!)!;
      const keys = board.layout.list.filter(({ type }) => RARE_TYPES.has(type));
      return keys.map((key) => ({ entity: entity!, board, key, first: board.versionOf(key) }));
    });

  let mostBytes = 0;
  while (village.ai.tick < minutes * TICKS_A_MINUTE) {
    village.step();
    if (village.ai.tick % 60 === 0) mostBytes = Math.max(mostBytes, panel.bytes);
  }

  // A reader that comes now gets what the game still has.
  const late = new History({ keep: 'all' });
  let gameBytes = 0;
  readTrace(inspector, (segment, words) => {
    gameBytes += words.byteLength;
    late.append(segment, words);
  });
  let made = 0;
  let lost = 0;
  for (const { entity, board, key, first } of rare) {
    const held = panel.changes(entity, key.name, { partial: true }).filter(({ tick }) => tick > 1);
    made += board.versionOf(key) - first;
    lost += Math.abs(board.versionOf(key) - first - held.length);
  }
  return {
    'minutes in the panel': minutesIn(panel),
    'MB in the panel': mostBytes / MEGABYTE,
    'minutes in the game': minutesIn(late),
    'MB in the game': gameBytes / MEGABYTE,
    'rare changes checked': made,
    'rare changes lost': lost,
  };
}
