import type { Contender } from '../measure.ts';
import {
  checksum,
  FIRST_VALUES,
  OBSERVED,
  Place,
  roll,
  SCHEMA,
  STANCES,
  told,
  totals,
} from './workload.ts';

/** The blackboard that most games write for themselves: values and listeners by name. */
class MapBoard {
  readonly values = new Map<string, unknown>();
  readonly listeners = new Map<string, (() => void)[]>();

  get<Value = number>(name: string): Value {
    return this.values.get(name) as Value;
  }

  set(name: string, value: unknown): void {
    if (this.values.get(name) === value) return;
    this.values.set(name, value);
    this.tell(name);
  }

  setVector(name: string, { x, y, z }: Place): void {
    const own = this.get<Place>(name);
    if (own.x === x && own.y === y && own.z === z) return;
    own.x = x;
    own.y = y;
    own.z = z;
    this.tell(name);
  }

  tell(name: string): void {
    const listeners = this.listeners.get(name);
    if (listeners !== undefined) for (const listener of listeners) listener();
  }
}

const place = new Place();

function takeTurns(boards: readonly MapBoard[]): void {
  for (let agent = 0; agent < boards.length; agent++) {
    const board = boards[agent];
    const bits = roll();
    totals[0] +=
      board.get('alert') +
      board.get('hunger') +
      board.get('arrows') +
      board.get('gold') +
      +board.get<boolean>('seen') +
      board.get<Place>('lastSeen').x +
      board.get('target') +
      +(board.get<string>('stance') === STANCES[1]);
    place.x = 0.5 + ((bits >> 3) & 1);
    board.set('alert', 0.25 + (bits & 1));
    board.set('arrows', 1 + ((bits >> 1) & 1));
    board.set('seen', (bits & 4) !== 0);
    board.setVector('lastSeen', place);
    board.set('target', 100 + ((bits >> 4) & 1));
    board.set('stance', STANCES[bits >> 5]);
  }
}

export function map(agents: number): Contender {
  const boards = Array.from({ length: agents }, () => {
    const board = new MapBoard();
    for (const [name, type] of Object.entries(SCHEMA)) {
      board.values.set(name, type === 'vector3' ? new Place() : FIRST_VALUES[type]);
    }
    for (const name of OBSERVED) board.listeners.set(name, [told]);
    return board;
  });
  return {
    step() {
      takeTurns(boards);
    },
    checksum,
  };
}
