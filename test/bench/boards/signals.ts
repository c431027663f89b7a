import { signal, type Signal } from '@preact/signals-core';
import type { Contender } from '../measure.ts';
import {
  contend,
  IS_WIDE,
  OBSERVED,
  Place,
  recordOf,
  roll,
  STANCES,
  told,
  totals,
  type Values,
} from './workload.ts';

type Board = { [Name in keyof Values]: Signal<Values[Name]> };

function takeTurns(boards: readonly Board[]): void {
  for (let agent = 0; agent < boards.length; agent++) {
    const board = boards[agent];
    const bits = roll();
    const last = board.lastSeen.value;
    totals[0] += board.alert.value + +board.seen.value + last.x + board.target.value;
    board.alert.value = 0.25 + (bits & 1);
    board.seen.value = (bits & 4) !== 0;
    // A signal compares by identity, so a vector that changed must be a new object.
    const x = 0.5 + ((bits >> 3) & 1);
    if (last.x !== x || last.y !== 0.5 || last.z !== 0.5) {
      const place = new Place();
      place.x = x;
      board.lastSeen.value = place;
    }
    board.target.value = 100 + ((bits >> 4) & 1);
    if (!IS_WIDE) continue;
    totals[0] +=
      board.hunger.value +
      board.arrows.value +
      board.gold.value +
      +(board.stance.value === STANCES[1]);
    board.arrows.value = 1 + ((bits >> 1) & 1);
    board.stance.value = STANCES[bits >> 5];
  }
}

function add(_entity: number, kind: number): Board {
  const board = recordOf<Board>(kind, (value) => signal(value));
  for (const name of OBSERVED) board[name].subscribe(told);
  // Subscribing calls back once.
  totals[1] -= OBSERVED.length;
  return board;
}

export const signals = (agents: number): Contender => contend(agents, { add, takeTurns });
