import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffRecordings } from '../../runtime/history/diff.ts';
import { History } from '../../runtime/history/history.ts';
import { openRecording } from '../../runtime/history/open-recording.ts';
import { Thinner } from '../../runtime/history/thinning/thinner.ts';
import { TraceError } from '../../runtime/history/trace-error.ts';
import { GAME_WRITER, lengthOf, Op, OP_MASK } from '../../runtime/protocol/events.ts';
import { RecordingError } from '../../runtime/protocol/recording-format.ts';
import { askEverything } from '../support/ask-everything.ts';
import { contentsOf, forge, partOf } from '../support/forged-recording.ts';
import { fuzzRuns, fuzzTime } from '../support/fuzz.ts';
import { moves } from '../support/random-game.ts';
import { fileOf, recordCrowd, recordMoves, traceOf } from '../support/recordings.ts';
import { recordSampleGame } from '../support/sample-game.ts';

const sample = recordSampleGame();
const file = await fileOf(sample);
const originals = [
  sample,
  ...fc.sample(moves, { seed: 3, numRuns: 3 }).map((list) => recordMoves(list, 30)),
];

const place = fc.noBias(fc.nat());
const word = fc.oneof(fc.integer({ min: -2, max: 70 }), fc.integer());

test('a changed bit anywhere in a file is refused', fuzzTime, async () => {
  await fc.assert(
    fc.asyncProperty(place, fc.nat(7), async (at, bit) => {
      const damaged = file.slice();
      damaged[at % file.length] ^= 1 << bit;
      await expect(openRecording(damaged)).rejects.toThrow(RecordingError);
    }),
    fuzzRuns(200),
  );
});

test('a file with right checksums and wrong bytes gives no error but ours', fuzzTime, async () => {
  const edits = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(fc.nat(2), fc.boolean(), edits, async (index, isPacked, list) => {
      const contents = contentsOf(file);
      const spoil = (bytes: Uint8Array) => {
        for (const [at, byte] of list) bytes[at % bytes.length] = byte;
      };
      if (!isPacked) spoil(contents[index]);
      const parts = contents.map(partOf);
      if (isPacked) spoil(parts[index].packed);
      const outcome = await openRecording(forge(parts)).catch((error: unknown) => error);
      if (outcome instanceof History) askEverything(outcome);
      else expect(outcome).toBeInstanceOf(RecordingError);
    }),
    fuzzRuns(200),
  );
});

type Edit = (events: number[][], at: number, other: number, value: number) => unknown;

// Most words are text, so edits go by event, and mostly to an event's first words.
const EDITS: Record<string, Edit> = {
  drop: (events, at) => events.splice(at, 1),
  copy: (events, at, other) => events.splice(other % events.length, 0, [...events[at]]),
  move: (events, at, other) => events.splice(other % events.length, 0, ...events.splice(at, 1)),
  op: (events, at, other) => (events[at][0] = (events[at][0] & ~OP_MASK) | (other % 48)),
  operand: (events, at, _other, value) =>
    (events[at][0] = (events[at][0] & OP_MASK) | (value << 6)),
  field: (events, at, other, value) => (events[at][other % Math.min(8, events[at].length)] = value),
  word: (events, at, other, value) => (events[at][other % events[at].length] = value),
};

function eventsOf(words: Int32Array): number[][] {
  const events: number[][] = [];
  for (let at = 0; at < words.length; at += lengthOf(words[at])) {
    events.push([...words.subarray(at, at + lengthOf(words[at]))]);
  }
  return events;
}

/** Picks a kind of event first, so that the rare kinds are hit as often as writes. */
function pickEvent(events: number[][], number: number): number {
  const ops = [...new Set(events.map(([first]) => first & OP_MASK))];
  const op = ops[number % ops.length];
  const places = events.flatMap(([first], at) => ((first & OP_MASK) === op ? [at] : []));
  return places[(number >> 8) % places.length];
}

function appendAnyway(history: History, segment: number, words: Int32Array): void {
  try {
    history.append(segment, words);
  } catch (error) {
    if (!(error instanceof TraceError)) throw error;
  }
}

/** The thinner trusts what the indexer let through, so it must cope with all of that. */
function thinnedOf({ segments }: History): History {
  const thinned = new History({ keep: 'all' });
  const thinner = new Thinner();
  thinner.restart();
  for (const [index, segment] of segments.entries()) {
    if (segment.thinned) break;
    if (index > 0 && !segments[index - 1].leadsTo(segment)) break;
    thinner.read(segment.words, 0, segment.settled);
    appendAnyway(thinned, segments[0].number, thinner.finishSource());
  }
  return thinned;
}

test('a damaged batch gives no error but ours, and all queries still answer', fuzzTime, () => {
  const edit = fc.tuple(fc.constantFrom(...Object.keys(EDITS)), place, place, place, word);
  const edits = fc.array(edit, { minLength: 1, maxLength: 2 });
  fc.assert(
    fc.property(fc.nat(originals.length - 1), edits, (index, list) => {
      const segments = traceOf(originals[index]).map(eventsOf);
      for (const [name, segment, at, other, value] of list) {
        const events = segments[segment % segments.length];
        EDITS[name](events, pickEvent(events, at), other, value);
      }
      const history = new History({ keep: 'all' });
      segments.forEach((events, number) => {
        appendAnyway(history, number, Int32Array.from(events.flat()));
      });
      askEverything(history);
      try {
        diffRecordings(history, originals[index], { partial: true });
      } catch (error) {
        expect(String(error)).toMatch(/no whole tick in common/);
      }
      askEverything(thinnedOf(history));
    }),
    fuzzRuns(600),
  );
});

test("a trace that never describes the game's own writer is damaged", () => {
  const events = eventsOf(traceOf(recordCrowd(1, 1))[0]).filter(
    ([first, number]) => (first & OP_MASK) !== Op.description || number !== GAME_WRITER,
  );
  expect(() => new History().append(0, Int32Array.from(events.flat()))).toThrow(TraceError);
});

test('a segment that can be read but not thinned is left exact, and the rest goes on', () => {
  const segments = traceOf(recordCrowd(20, 400, 50)).map(eventsOf);
  // A board that is stated just after its keyframe seems to be added for a second time.
  const [, odd] = segments;
  const end = odd.findIndex(([first]) => (first & OP_MASK) === Op.keyframeEnd);
  const board = odd.findLastIndex(([first]) => (first & OP_MASK) === Op.board);
  odd.splice(board, 0, ...odd.splice(end, 1));
  const history = new History({ keep: 'all' });
  segments.forEach((events, number) => history.append(number, Int32Array.from(events.flat())));

  history.keep = history.bytes * 0.6;
  expect([history.firstTick, history.lastTick, history.gaps]).toEqual([0, 400, []]);
  expect(history.thinned.map(({ from }) => from)).toEqual([0, 100]);
  expect(history.valueAt(19, 'count', 75)).toBe(75);
});
