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
    if (successor === undefined) continue;
    const at = board.row + key.word;
    chunk.words[start + successor.index] = board.words[board.row + key.index];
    chunk.words.set(board.words.subarray(at, at + key.width), start + successor.word);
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
