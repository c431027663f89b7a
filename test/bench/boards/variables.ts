import { Variables } from 'boardsight';
import type { Contender } from '../measure.ts';
import { takeTurnsByName } from './by-name.ts';
import { contend, FIRST_VALUES, KINDS, OBSERVED, told, type Place } from './workload.ts';

function setPlace(board: Variables, name: string, place: Place): void {
  board.set(name, place);
}

export function variables(agents: number): Contender {
  return contend<Variables>(agents, {
    add(_entity, kind) {
      const board = new Variables();
      for (const [name, type] of KINDS[kind]) board.set(name, FIRST_VALUES[type], type);
      for (const name of OBSERVED) board.addObserver(name, told);
      return board;
    },
    takeTurns: (boards) => takeTurnsByName(boards, setPlace),
  });
}
