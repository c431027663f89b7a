import { record } from '../../runtime/debug.ts';
import type { History } from '../../runtime/history/history.ts';
import { AiSystem, defineLayout } from '../../runtime/index.ts';
import { FRAME_BYTES, fieldOf } from '../../runtime/protocol/recording-format.ts';
import { writeRecording } from '../../runtime/protocol/recording-writer.ts';
import { createRandomGame, type Move } from './random-game.ts';

/** The events of each segment. */
export function traceOf(history: History): Int32Array[] {
  return history.segments.map((segment) => segment.words.slice(0, segment.settled));
}

export function fileOf(history: History, name = 'game') {
  return writeRecording({ name, segments: traceOf(history).map((words) => [words]) });
}

/** Plays the random game, with a new segment after every so many moves. */
export function recordMoves(list: readonly Move[], movesASegment = Infinity): History {
  const game = createRandomGame();
  const history = record(game.ai);
  list.forEach((move, index) => {
    game.play(move);
    if ((index + 1) % movesASegment === 0) record(game.ai).stop();
  });
  history.stop();
  return history;
}

/** A run whose ticks span parts. On each tick every agent's `count` becomes the tick. */
export function recordCrowd(agents: number, ticks: number, ticksASegment = Infinity): History {
  const layout = defineLayout({ count: 'int' });
  const ai = new AiSystem();
  const kind = { name: 'counter', layout };
  const boards = Array.from({ length: agents }, (_, entity) => ai.add(entity, kind).board);
  const history = record(ai);
  while (ai.tick < ticks) {
    ai.step(1);
    for (const [index, board] of boards.entries()) {
      board.setInt(layout.keys.count, ai.tick);
      // Reading settles the trace in the middle of the tick, as a panel does.
      if (index === 0) history.latest();
    }
    if (ai.tick % ticksASegment === 0) record(ai).stop();
  }
  history.stop();
  return history;
}

/** The byte at which each part starts, the summary first. */
export function partStarts(file: Uint8Array): number[] {
  const starts: number[] = [];
  for (let at = FRAME_BYTES; at < file.length; at += FRAME_BYTES + fieldOf(file.subarray(at), 0)) {
    starts.push(at);
  }
  return starts;
}
