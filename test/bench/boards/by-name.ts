import { IS_WIDE, Place, roll, STANCES, totals } from './workload.ts';

/** A board whose keys are strings. Each process has one sort, so the calls stay monomorphic. */
export interface NamedBoard {
  get(name: string): unknown;
  set(name: string, value: number | boolean | string): unknown;
}

const place = new Place();

export function takeTurnsByName<Board extends NamedBoard>(
  boards: readonly Board[],
  setPlace: (board: Board, name: string, place: Place) => void,
): void {
  for (let agent = 0; agent < boards.length; agent++) {
    const board = boards[agent];
    const bits = roll();
    totals[0] +=
      (board.get('alert') as number) +
      +(board.get('seen') as boolean) +
      (board.get('lastSeen') as Place).x +
      (board.get('target') as number);
    place.x = 0.5 + ((bits >> 3) & 1);
    board.set('alert', 0.25 + (bits & 1));
    board.set('seen', (bits & 4) !== 0);
    setPlace(board, 'lastSeen', place);
    board.set('target', 100 + ((bits >> 4) & 1));
    if (!IS_WIDE) continue;
    totals[0] +=
      (board.get('hunger') as number) +
      (board.get('arrows') as number) +
      (board.get('gold') as number) +
      +(board.get('stance') === STANCES[1]);
    board.set('arrows', 1 + ((bits >> 1) & 1));
    board.set('stance', STANCES[bits >> 5]);
  }
}

/** Copies a place into the board's own. True if that changed it. */
export function copyPlace(board: NamedBoard, name: string, { x, y, z }: Place): boolean {
  const own = board.get(name) as Place;
  if (own.x === x && own.y === y && own.z === z) return false;
  own.x = x;
  own.y = y;
  own.z = z;
  return true;
}
