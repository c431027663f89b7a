import type { KeyWriter } from '../../runtime/history/key-events.ts';
import { groupBy } from './group-by.ts';
import type { SourceFinder } from './source-finder.ts';

/** Joins the stacks of one writer that lead to one line of the game by different ways. */
export async function joinByLine(
  writers: readonly KeyWriter[],
  finder: SourceFinder,
): Promise<KeyWriter[]> {
  const known = [...new Set(writers.map(({ writer }) => writer))];
  const named = await Promise.all(
    writers.map(async (row) => {
      const found = row.captured ? await finder.find(row.stack!) : undefined;
      const place =
        found?.is === 'line' ? found.source : found?.is === 'file' ? found.frame : undefined;
      const line = place ? `${place.url}:${place.line}` : row.captured && row.stack;
      return { row, name: `${known.indexOf(row.writer)} ${line}` };
    }),
  );
  return [...groupBy(named, ({ name }) => name).values()].map((same) =>
    same
      .map(({ row }) => row)
      .reduce((one, other) => ({
        ...one,
        writes: one.writes + other.writes,
        changes: one.changes + other.changes,
        last: Math.max(one.last, other.last),
      })),
  );
}
