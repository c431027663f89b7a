import { buildScene, type Scene, type SceneAgent, type Trail } from '../protocol/scene.ts';
import { floatAt } from '../values/words.ts';
import type { History } from './history.ts';
import type { MomentView } from './moment-view.ts';
import { AT, EARLIER, EntityField, type Segment } from './segment.ts';

/** How far back a trail reaches, and the most places that it has. */
const TRAIL_SECONDS = 4;
const TRAIL_PLACES = 48;

/** The scene of a moment of the past, with details and trails for the agents of these serials. */
export function pastScene(history: History, moment: MomentView, wanted: readonly number[]): Scene {
  const scene = buildScene(moment, wanted, moment.crowd);
  const liveTick = history.lastTick;
  const segments = history.segments.filter(({ start }) => start < moment.end);
  const trails = scene.agents.map((agent) => trailOf(segments, moment, agent));
  return {
    ...scene,
    past: { liveTick, liveTime: history.timeOf(liveTick) ?? 0, trails, thinned: moment.thinned },
  };
}

function trailOf(segments: readonly Segment[], moment: MomentView, agent: SceneAgent): Trail {
  const places: number[] = [];
  let due = Infinity;
  for (const [segment, at] of movesBack(segments, moment, agent)) {
    const time = segment.timeOf(segment.tickAt(at));
    const isLast = time <= moment.time - TRAIL_SECONDS;
    if (time >= due && !isLast) continue;
    const x = floatAt(segment.words, at + 1);
    if (Number.isNaN(x)) break;
    places.push(floatAt(segment.words, at + 3), floatAt(segment.words, at + 2), x);
    if (isLast || places.length === TRAIL_PLACES * 3) break;
    due = time - TRAIL_SECONDS / TRAIL_PLACES;
  }
  return { serial: agent.serial, places: Float32Array.from(places.reverse()) };
}

/** An agent's moves, newest first, as far back as its birth or a gap. */
function* movesBack(
  segments: readonly Segment[],
  { end }: MomentView,
  { serial, entity }: SceneAgent,
): Generator<[Segment, number]> {
  for (let index = segments.length - 1; index >= 0; index--) {
    const segment = segments[index];
    const board = segment.bySerial.get(serial);
    const number = segment.entityNumbers.get(entity);
    if (board === undefined || number === undefined) return;
    const { data } = segment.chains;
    const born = board.addedAt < segment.keyframeEnd ? 0 : board.addedAt;
    const head = segment.entityChains.data[number * EntityField.count + EntityField.moved];
    let link = segment.linkBefore(head, Math.min(end - segment.start, segment.settled));
    for (; link !== 0 && data[link + AT] >= born; link = data[link + EARLIER]) {
      yield [segment, data[link + AT]];
    }
    if (!segments[index - 1]?.leadsTo(segment)) return;
  }
}
