import type { SceneBoard, SceneKey } from '../../runtime/protocol/scene.ts';
import type { Line } from './line.ts';

/** A key, a line of a decision, or words such as the heading of a scope. */
export type Row = SceneKey | Line | string;

/** A board with up to this many keys is always shown whole. */
const SMALL_BOARD = 10;
const BRIEF_KEYS = 6;

/** The layout's keys, then the variables under a heading for each scope. */
export function rowsOf({ keys }: SceneBoard): Row[] {
  const groups = new Map<string, Row[]>([['', []]]);
  for (const entry of keys) {
    const id = JSON.stringify(entry.scope) ?? '';
    if (!groups.has(id)) groups.set(id, [entry.scope?.join(' › ') || 'variables']);
    groups.get(id)!.push(entry);
  }
  return [...groups.values()].flat();
}

/**
 * For a card that nobody asked for: the first few keys of a large board. Places come last, since
 * their numbers say least. The choice goes by the layout alone, so that rows never trade places.
 */
export function briefRowsOf(board: SceneBoard): Row[] {
  if (board.keys.length <= SMALL_BOARD) return rowsOf(board);
  const rank = ({ key }: SceneKey): number => (key.type === 'vector3' ? 1 : 0);
  const keys = [...board.keys].sort((a, b) => rank(a) - rank(b)).slice(0, BRIEF_KEYS);
  return [...rowsOf({ ...board, keys }), `${board.keys.length - BRIEF_KEYS} more when selected`];
}
