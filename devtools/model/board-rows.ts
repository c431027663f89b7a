import type { KeyState, MomentView } from '../../runtime/history/moment-view.ts';
import type { BoardInfo, KeyInfo } from '../../runtime/protocol/world-view.ts';
import { groupBy } from './group-by.ts';

/** One key of a board, or one variable. */
export interface KeyRow {
  /** The same for as long as the key exists, even if a reload moves it to another slot. */
  readonly id: string;
  readonly serial: number;
  readonly board: BoardInfo;
  readonly slot: number;
  readonly key: KeyInfo;
  readonly state: KeyState;
}

export interface KeyGroup {
  /** The variables' scope; undefined for the keys of the layout. */
  readonly scope: readonly string[] | undefined;
  readonly rows: readonly KeyRow[];
}

export function rowId(serial: number, { type, name }: KeyInfo): string {
  return `${serial} ${type} ${name}`;
}

/** A board's keys, then its agent's variables by scope, the agent's own scope first. */
export function boardRows(moment: MomentView, board: BoardInfo): KeyGroup[] {
  const rowsOf = (owner: BoardInfo): KeyRow[] =>
    owner.keys.map((key, slot) => ({
      id: rowId(owner.serial, key),
      serial: owner.serial,
      board: owner,
      slot,
      key,
      state: moment.stateOf(owner, slot),
    }));
  const variables = board.role === 'agent' ? moment.variablesOf(board) : [];
  const scopes = groupBy(variables, ({ scope }) => scope.map((name) => `${name}\0`).join(''));
  return [
    { scope: undefined, rows: rowsOf(board) },
    ...[...scopes.keys()].sort().map((path) => {
      const members = scopes.get(path)!;
      return { scope: members[0].scope, rows: members.flatMap(rowsOf) };
    }),
  ];
}
