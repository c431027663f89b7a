import type { Contender } from '../measure.ts';
import { copyPlace, takeTurnsByName } from './by-name.ts';
import { contend, FIRST_VALUES, KINDS, OBSERVED, Place, told } from './workload.ts';

/** The blackboard that most games write for themselves: values and listeners by name. */
class MapBoard {
  readonly values = new Map<string, unknown>();
  readonly listeners = new Map<string, (() => void)[]>();

  get(name: string): unknown {
    return this.values.get(name);
  }

  set(name: string, value: unknown): void {
    if (this.values.get(name) === value) return;
    this.values.set(name, value);
    this.tell(name);
  }

  tell(name: string): void {
    const listeners = this.listeners.get(name);
    if (listeners !== undefined) for (const listener of listeners) listener();
  }
}

function setPlace(board: MapBoard, name: string, place: Place): void {
  if (copyPlace(board, name, place)) board.tell(name);
}

export function map(agents: number): Contender {
  return contend<MapBoard>(agents, {
    add(_entity, kind) {
      const board = new MapBoard();
      for (const [name, type] of KINDS[kind]) {
        board.values.set(name, type === 'vector3' ? new Place() : FIRST_VALUES[type]);
      }
      for (const name of OBSERVED) board.listeners.set(name, [told]);
      return board;
    },
    takeTurns: (boards) => takeTurnsByName(boards, setPlace),
  });
}
