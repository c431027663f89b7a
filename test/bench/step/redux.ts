import { instrument } from '@redux-devtools/instrument';
import { legacy_createStore, type Store } from 'redux';
import { told } from '../boards/workload.ts';
import type { Contender } from '../measure.ts';
import { contendWith, firstState, type State } from './store.ts';

type Sensed = { type: 'sensed'; changes: Partial<State> };
type Board = Store<State, Sensed>;

/** The default of the Redux DevTools extension. */
const MAX_AGE = 50;

function reduce(state: State | undefined, action: Sensed): State {
  return action.type === 'sensed' ? { ...state!, ...action.changes } : state!;
}

/** A store for each agent: with one for all, every action would copy the table of agents. */
function add(kind: number): Board {
  let last = firstState(kind);
  const store = legacy_createStore(reduce, last, instrument(undefined, { maxAge: MAX_AGE }));
  store.subscribe(() => {
    const state = store.getState();
    if (state.seen !== last.seen) told();
    if (state.target !== last.target) told();
    last = state;
  });
  return store;
}

/** Redux advises one action for writes that belong together. */
function writeTogether(board: Board, changes: Partial<State>): void {
  board.dispatch({ type: 'sensed', changes });
}

function writeApart(board: Board, changes: Partial<State>): void {
  for (const name in changes) writeTogether(board, { [name]: changes[name as keyof State] });
}

export function redux(agents: number, whole: boolean, actionPer: 'turn' | 'write'): Contender {
  const write = actionPer === 'turn' ? writeTogether : writeApart;
  return contendWith(agents, whole, { add, write, stateOf: (board) => board.getState() });
}
