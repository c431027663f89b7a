import {
  contend,
  IS_WIDE,
  Place,
  recordOf,
  roll,
  STANCES,
  totals,
  type Values,
} from '../boards/workload.ts';
import type { Contender } from '../measure.ts';
import { Stage } from './stage.ts';

/** For a whole step, a store must also hold what Boardsight records by itself. */
export type State = Values & { position: Place; actionsEnded: number };

/** A peer that records its writes. Each process has one sort. */
export interface Store<Board> {
  add(kind: number): Board;
  stateOf(board: Board): State;
  /** Makes one turn's writes. */
  write(board: Board, changes: Partial<State>): void;
  /** Goes round all the turns of a tick. */
  batch?(work: () => void): void;
}

function read(state: State): void {
  totals[0] += state.alert + +state.seen + state.lastSeen.x + state.target;
  if (!IS_WIDE) return;
  totals[0] += state.hunger + state.arrows + state.gold + +(state.stance === STANCES[1]);
}

/** Both peers compare by identity, so that these spare them a new object for each change. */
const PLACES = [new Place(), Object.assign(new Place(), { x: 1.5 })];

function nextChanges(): Partial<State> {
  const bits = roll();
  const alert = 0.25 + (bits & 1);
  const seen = (bits & 4) !== 0;
  const lastSeen = PLACES[(bits >> 3) & 1];
  const target = 100 + ((bits >> 4) & 1);
  if (!IS_WIDE) return { alert, seen, lastSeen, target };
  const arrows = 1 + ((bits >> 1) & 1);
  return { alert, seen, lastSeen, target, arrows, stance: STANCES[bits >> 5] };
}

export function contendWith<Board>(agents: number, whole: boolean, store: Store<Board>): Contender {
  const stage = new Stage(agents);
  const takeTurn = (board: Board, entity: number): void => {
    const changes = nextChanges();
    if (whole) {
      changes.position = { x: stage.crowd.x[entity], y: 0, z: stage.crowd.z[entity] };
      if (stage.endsAction(entity)) changes.actionsEnded = store.stateOf(board).actionsEnded + 1;
    } else {
      read(store.stateOf(board));
    }
    store.write(board, changes);
    // An action reads after the sensors have written.
    if (whole) read(store.stateOf(board));
  };
  return contend<Board>(agents, {
    add: (_entity, kind) => store.add(kind),
    prepare: stage.advance,
    takeTurns(boards) {
      if (store.batch) store.batch(() => boards.forEach(takeTurn));
      else boards.forEach(takeTurn);
    },
  });
}

export function firstState(kind: number): State {
  return { ...recordOf<Values>(kind, (value) => value), position: new Place(), actionsEnded: 0 };
}
