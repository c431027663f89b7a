import b3 from 'behavior3js';
import type { Contender } from '../measure.ts';
import { copyPlace, takeTurnsByName, type NamedBoard } from './by-name.ts';
import { contend, FIRST_VALUES, KINDS, OBSERVED, Place, told } from './workload.ts';

/** Its blackboard has no observers and no change test, so it does less than the others. */
export function behavior3(agents: number): Contender {
  const boards: NamedBoard[] = [];
  const observed: unknown[] = [];
  // The checksum counts the observer calls that would have been made, outside the timed steps.
  const countChanges = (entity: number, tell: () => void): void =>
    OBSERVED.forEach((name, index) => {
      const at = entity * OBSERVED.length + index;
      if (observed[at] !== boards[entity].get(name)) tell();
      observed[at] = boards[entity].get(name);
    });
  const contender = contend<NamedBoard>(agents, {
    add(entity, kind) {
      const board = new b3.Blackboard();
      for (const [name, type] of KINDS[kind]) {
        board.set(name, type === 'vector3' ? new Place() : FIRST_VALUES[type]);
      }
      boards[entity] = board;
      countChanges(entity, () => {});
      return board;
    },
    takeTurns: (group) => takeTurnsByName(group, copyPlace),
  });
  return {
    ...contender,
    checksum() {
      for (const entity of boards.keys()) countChanges(entity, told);
      return contender.checksum();
    },
  };
}
