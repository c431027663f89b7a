import { extendObservable, observe, runInAction, spy } from 'mobx';
import { IS_WIDE, OBSERVED, told } from '../boards/workload.ts';
import type { Contender } from '../measure.ts';
import { contendWith, firstState, type State } from './store.ts';

/** Far less of the past than Boardsight keeps, which spares the collector. */
const KEPT_EVENTS = 65_536;

function add(kind: number): State {
  // This makes no proxy, and leaves vectors plain.
  const board = extendObservable({}, firstState(kind), undefined, { deep: false });
  for (const name of OBSERVED) observe(board, name, told);
  return board;
}

function write(board: State, changes: Partial<State>): void {
  board.alert = changes.alert!;
  board.seen = changes.seen!;
  board.lastSeen = changes.lastSeen!;
  board.target = changes.target!;
  if (changes.position) board.position = changes.position;
  if (changes.actionsEnded) board.actionsEnded = changes.actionsEnded;
  if (!IS_WIDE) return;
  board.arrows = changes.arrows!;
  board.stance = changes.stance!;
}

/** `spy` works only in MobX's development build. */
export function mobx(agents: number, whole: boolean): Contender {
  const store = { add, write, stateOf: (board: State) => board, batch: runInAction };
  const contender = contendWith(agents, whole, store);
  const log: unknown[] = [];
  let logged = 0;
  spy((event) => {
    if (event.type === 'update') log[logged++ % KEPT_EVENTS] = event;
  });
  return { ...contender, checksum: () => (log.length > 0 ? contender.checksum() : -1) };
}
