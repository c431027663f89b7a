import type { Blackboard } from './blackboard.ts';
import { belongs, type Key } from './key.ts';
import type { Layout } from './layout.ts';
import { CLOSED, refuse } from './misuse.ts';
import { COPIED } from './type-codes.ts';

// What the engine does to the boards that it owns. None of it is public.

/** Writes another board's value for a key, or clears the key if it is unset there. */
export function copyKey(from: Blackboard, to: Blackboard, key: Key): void {
  if (!belongs(key, to.writeGuard)) refuse(to, key, 'set');
  if (from.isSet(key)) to.write(key, key.guard - to.writeGuard + COPIED, from);
  else to.clear(key);
}

/** Ends a board's life: every later use of it throws, and its row serves another board. */
export function closeBoard(board: Blackboard): void {
  board.tracer = null;
  while (board.firstObserver !== null) board.firstObserver.unlink(board);
  board.readGuard = CLOSED;
  board.writeGuard = CLOSED;
  board.layout.rows.give({ chunk: board.chunk, start: board.row });
}

/** The key of a layout that takes over from an old key: one with the same name and type. */
export function successorOf(key: Pick<Key, 'name' | 'type'>, layout: Layout): Key | undefined {
  const successor = layout.find(key.name);
  return successor?.type === key.type ? successor : undefined;
}

/** Moves a board to a new layout. Values, versions and observers go to their keys' successors. */
export function changeLayout(board: Blackboard, layout: Layout): void {
  const { chunk, start } = layout.rows.take();
  for (const key of board.layout.list) {
    const successor = successorOf(key, layout);
    if (successor !== undefined) carry(board, key, chunk.words, start, successor);
  }
  for (let observer = board.firstObserver, next; observer !== null; observer = next) {
    next = observer.next;
    const successor = successorOf(observer.key, layout);
    if (successor === undefined) observer.unlink(board);
    else observer.key = successor;
  }
  board.layout.rows.give({ chunk: board.chunk, start: board.row });
  board.layout = layout;
  board.readGuard = layout.guard;
  board.writeGuard = layout.guard;
  board.chunk = chunk;
  board.words = chunk.words;
  board.doubles = chunk.doubles;
  board.row = start;
}

/** Hands a key's value, version and observers to a key of another board, and tells nobody. */
export function moveKey(from: Blackboard, key: Key, to: Blackboard, successor: Key): void {
  carry(from, key, to.words, to.row, successor);
  for (let observer = from.firstObserver, next; observer !== null; observer = next) {
    next = observer.next;
    if (observer.key !== key) continue;
    observer.unlink(from);
    observer.link(to, successor);
  }
}

function carry(from: Blackboard, key: Key, words: Int32Array, row: number, successor: Key): void {
  words[row + successor.index] = from.words[from.row + key.index];
  for (let word = 0; word < key.width; word++) {
    words[row + successor.word + word] = from.words[from.row + key.word + word];
  }
}
