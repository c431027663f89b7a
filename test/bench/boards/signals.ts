import { signal, type Signal } from '@preact/signals-core';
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

type Board = {
  [Name in keyof typeof SCHEMA]: Signal<(typeof FIRST_VALUES)[(typeof SCHEMA)[Name]]>;
};

function takeTurns(boards: readonly Board[]): void {
  for (let agent = 0; agent < boards.length; agent++) {
    const board = boards[agent];
    const bits = roll();
    const last = board.lastSeen.value;
    totals[0] +=
      board.alert.value +
      board.hunger.value +
      board.arrows.value +
      board.gold.value +
      +board.seen.value +
      last.x +
      board.target.value +
      +(board.stance.value === STANCES[1]);
    board.alert.value = 0.25 + (bits & 1);
    board.arrows.value = 1 + ((bits >> 1) & 1);
    board.seen.value = (bits & 4) !== 0;
    // A signal compares by identity, so a vector that changed must be a new object.
    const x = 0.5 + ((bits >> 3) & 1);
    if (last.x !== x || last.y !== 0.5 || last.z !== 0.5) {
      const place = new Place();
      place.x = x;
      board.lastSeen.value = place;
    }
    board.target.value = 100 + ((bits >> 4) & 1);
    board.stance.value = STANCES[bits >> 5];
  }
}

export function signals(agents: number): Contender {
  const boards = Array.from({ length: agents }, () => {
    const entries = Object.entries(SCHEMA).map(([name, type]) => [
      name,
      signal(FIRST_VALUES[type]),
    ]);
    const board = Object.fromEntries(entries) as Board;
    for (const name of OBSERVED) board[name].subscribe(told);
    return board;
  });
  // Subscribing calls back once.
  totals[1] = 0;
  return {
    step() {
      takeTurns(boards);
    },
    checksum,
  };
}
