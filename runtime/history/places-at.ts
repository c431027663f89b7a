import { Op, operandOf, opOf } from '../protocol/events.ts';
import { crowdOf, type Crowd } from '../protocol/scene.ts';
import type { BoardInfo } from '../protocol/world-view.ts';
import type { Vector3 } from '../values/vector.ts';
import { floatAt } from '../values/words.ts';
import { AT, EntityField, LINK, type Segment } from './segment.ts';
import { countBelow } from './table.ts';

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
  const { words, entityNumbers } = segment;
  const moves = movesBefore(segment, end);
  return crowdOf(agents, {
    positionOf(entity, out) {
      const number = entityNumbers.get(entity);
      return number !== undefined && readPlace(words, moves[number], out);
    },
  });
}

/** By entity's number, the offset of its last move before `end`, or 0. */
function movesBefore(segment: Segment, end: number): Int32Array {
  const { words, steps, entityNumbers, entityChains } = segment;
  const { data, length } = segment.chains;
  const moves = new Int32Array(entityNumbers.size);
  // The long chains are of those who keep moving, and this tick's own links spare the walk along them.
  const tickStart = steps[countBelow(steps, end) - 1] ?? 0;
  let link = Math.max(1, countBelow(data, tickStart, length / LINK, LINK)) * LINK;
  for (; link < length && data[link + AT] < end; link += LINK) {
    const at = data[link + AT];
    if (opOf(words[at]) === Op.moved) moves[operandOf(words[at])] = at;
  }
  for (let number = 0; number < moves.length; number++) {
    if (moves[number] !== 0) continue;
    const head = entityChains.data[number * EntityField.count + EntityField.moved];
    moves[number] = data[segment.linkBefore(head, end) + AT];
  }
  return moves;
}
