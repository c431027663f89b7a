import {
  BoardField,
  BoardReason,
  KeyField,
  MAX_CELLS,
  OBSERVER_WORDS,
} from '../protocol/events.ts';
import { textEnd } from '../protocol/fields.ts';
import { MAX_NAME_LENGTH } from '../values/checks.ts';
import { CellField, ROW, type Segment } from './segment.ts';
import { readScope, StoredBoard, type Form } from './stored-board.ts';
import { expectAtMost, expectSound } from './trace-error.ts';

/** Checks a board event, and gives the board its cells. */
export function indexBoard(segment: Segment, at: number, end: number): StoredBoard {
  const { words, cells, dictionary } = segment;
  const shape = dictionary.shapes.get(words[at + BoardField.shape]);
  expectSound(shape && end - at > shape.keys.length * KeyField.value, "a board's shape");
  const board = findOrMake(segment, at, shape.role);
  expectSound(shape.role !== 'variable' || shape.keys.length === 1, 'a variable');

  expectAtMost(cells.length / ROW + 1 + shape.keys.length, MAX_CELLS, 'boards and keys');
  const firstRow = cells.extend((1 + shape.keys.length) * ROW);
  cells.data[firstRow + CellField.owner] = board.ownerNumber << 2;
  let next = at + BoardField.keys;
  const widths = dictionary.widths.get(words[at + BoardField.shape])!;
  for (let slot = 0; slot < widths.length; slot++) {
    const width = widths[slot];
    const row = firstRow + (1 + slot) * ROW;
    const writer = words[next + KeyField.writer];
    expectSound(writer === 0 || dictionary.isWriter[writer], "a key's last writer");
    cells.data[row + CellField.owner] = (board.ownerNumber << 2) | width;
    cells.data[row + CellField.first] = next;
    next += KeyField.value + width;
  }

  const observersAt = next;
  const nameAt = observersAt + 1 + words[observersAt] * OBSERVER_WORDS;
  expectSound(words[observersAt] >= 0 && nameAt < end, "a board's length");
  for (next++; next < nameAt; next += OBSERVER_WORDS) {
    expectSound(shape.keys[words[next]] && dictionary.isWriter[words[next + 1]], 'an observer');
  }
  const scopeAt = textEnd(words, nameAt);
  expectSound(scopeAt < end && textEnd(words, scopeAt) === end, "a board's name");
  expectAtMost(words[nameAt], MAX_NAME_LENGTH, 'characters in a name');

  const form: Form = {
    board,
    shape,
    at,
    observersAt,
    nameAt,
    scope: readScope(words, nameAt),
    cell: (firstRow / ROW) | 0,
    earlier: board.form as Form | undefined,
    info: undefined,
  };
  if (form.earlier === undefined) enrol(segment, board, shape.role);
  board.form = form;
  segment.forms.push(form);
  segment.formCells.push(form.cell);
  if (shape.role !== 'variable' && segment.keyframeEnd > 0) segment.rosterChanges.push(at);
  return board;
}

function findOrMake(segment: Segment, at: number, role: string): StoredBoard {
  const { words, bySerial, boards } = segment;
  const known = bySerial.get(words[at + BoardField.serial]);
  if (words[at + BoardField.reason] === BoardReason.reloaded) {
    expectSound(known?.form.shape.role === 'agent' && role === 'agent', 'a reloaded agent');
    return known;
  }
  const owner = role === 'variable' ? bySerial.get(words[at + BoardField.owner]) : undefined;
  expectSound(known === undefined, "a board's serial");
  expectSound(role !== 'variable' || owner?.form.shape.role === 'agent', "a variable's agent");

  return new StoredBoard(words, at, boards.length + 1, owner);
}

/** Only once its whole event is checked, so that damage leaves no board without a form. */
function enrol(segment: Segment, board: StoredBoard, role: string): void {
  const { bySerial, boards } = segment;
  boards.push(board);
  bySerial.set(board.serial, board);
  if (role === 'variable') (board.owner.variables ??= []).push(board);
  if (role === 'agent') {
    board.predecessor = segment.byEntity.get(board.entity);
    segment.byEntity.set(board.entity, board);
  }
}
