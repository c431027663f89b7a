import { Op, operandOf, opOf } from '../protocol/events.ts';
import { crowdOf, type Crowd } from '../protocol/scene.ts';
import type { BoardInfo } from '../protocol/world-view.ts';
import type { Vector3 } from '../values/vector.ts';
import { floatAt } from '../values/words.ts';
import { AT, EARLIER, EntityField, LINK, type Segment } from './segment.ts';
import { countBelow, Table } from './table.ts';

/** Reads the position or the facing in the event at this offset. False for none, or for offset 0. */
export function readPlace(words: Int32Array, at: number, out: Vector3): boolean {
  if (at === 0) return false;
  const x = floatAt(words, at + 1);
  if (Number.isNaN(x)) return false;
  out.x = x;
  out.y = floatAt(words, at + 2);
  out.z = floatAt(words, at + 3);
  return true;
}

/** Where some agents were at an offset. It is several times as quick as asking for each. */
export function crowdAt(segment: Segment, end: number, agents: readonly BoardInfo[]): Crowd {
  const { words, chains, entityNumbers } = segment;
  const moves = movesBefore(segment, end);
  return crowdOf(agents, {
    positionOf(entity, out) {
      const number = entityNumbers.get(entity);
      return number !== undefined && readPlace(words, chains.data[moves[number] + AT], out);
    },
  });
}

/** Each entity's last move before one link of a segment's chains. */
interface Bookmark {
  next: number;
  readonly moves: Table;
}

const bookmarks = new WeakMap<Segment, Bookmark>();

/**
 * By entity's number, the link of its last move before `end`, or 0. It is lent until the next call.
 * Scrubbing goes a little at a time, so the links between the last answer and this one are few.
 */
function movesBefore(segment: Segment, end: number): Int32Array {
  const { words } = segment;
  const { data, length } = segment.chains;
  const goal = Math.max(1, countBelow(data, end, length / LINK, LINK)) * LINK;
  const bookmark = bookmarkNear(segment, goal);
  const moves = bookmark.moves.data;
  for (let link = bookmark.next; link < goal; link += LINK) {
    const word = words[data[link + AT]];
    if (opOf(word) === Op.moved) moves[operandOf(word)] = link;
  }
  for (let link = bookmark.next - LINK; link >= goal; link -= LINK) {
    const word = words[data[link + AT]];
    if (opOf(word) === Op.moved) moves[operandOf(word)] = data[link + EARLIER];
  }
  bookmark.next = goal;
  return moves;
}

/** The segment's bookmark, put at the first link or the last if that is nearer than where it was. */
function bookmarkNear(segment: Segment, goal: number): Bookmark {
  const { chains, entityChains, entityNumbers } = segment;
  const bookmark = bookmarks.get(segment) ?? { next: LINK, moves: new Table() };
  bookmarks.set(segment, bookmark);
  const { moves } = bookmark;
  moves.reserve(entityNumbers.size);
  const distance = Math.abs(goal - bookmark.next);
  if (chains.length - goal < Math.min(distance, goal)) {
    bookmark.next = chains.length;
    for (let number = 0; number < entityNumbers.size; number++) {
      moves.data[number] = entityChains.data[number * EntityField.count + EntityField.moved];
    }
  } else if (goal < distance) {
    bookmark.next = LINK;
    moves.data.fill(0);
  }
  return bookmark;
}
