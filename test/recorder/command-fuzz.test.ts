import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { inspect, record } from '../../runtime/debug.ts';
import { post } from '../../runtime/protocol/channel.ts';
import { PROTOCOL_VERSION, type Command } from '../../runtime/protocol/messages.ts';
import { createCamp, layout } from '../devtools/camp.ts';
import { askEverything } from '../support/ask-everything.ts';
import { fuzzRuns, fuzzTime } from '../support/fuzz.ts';
import { mutated } from '../support/mutated.ts';

const breakpoint = { id: 1, condition: 'clock > 0.1', entity: null };
const key = { board: 2, key: 'clock' };

const COMMANDS: Command[] = [
  { type: 'hello', version: PROTOCOL_VERSION, reader: 'another' },
  { type: 'credit', bytes: 500 },
  { type: 'seek', segment: 0, words: 40, thinned: false },
  { type: 'look', serials: [1, 2, 5], findings: true },
  { type: 'show', scene: null },
  { type: 'highlight', condition: 'alert > 0.5' },
  { type: 'select', serial: 2 },
  { type: 'pin', serial: 2, pinned: true },
  { type: 'pause' },
  { type: 'resume' },
  { type: 'step' },
  { type: 'set', id: 1, ...key, value: 0.5 },
  { type: 'set', id: 1, board: 1, key: 'rally', value: { x: 1, y: 2, z: 3 } },
  { type: 'set', id: 1, board: 3, key: 'target', value: 0 },
  { type: 'clear', id: 1, ...key },
  { type: 'freeze', ...key, on: true },
  { type: 'capture', ...key, on: true },
  { type: 'breakpoints', id: 1, list: [{ ...breakpoint, effect: 'game' }] },
  { type: 'breakpoints', id: 1, list: [{ ...breakpoint, effect: 'agent' }] },
  { type: 'hold', serial: 2, on: true },
  { type: 'save', id: 1, note: 'here' },
];

afterEach(() => vi.restoreAllMocks());

test(
  'mangled commands raise no error, spoil no trace, and end with their reader',
  fuzzTime,
  async () => {
    const error = vi.spyOn(console, 'error');
    const property = fc.asyncProperty(
      fc.array(mutated(COMMANDS), { maxLength: 30, size: 'max' }),
      async (commands) => {
        const { ai } = createCamp();
        const inspector = inspect(ai);
        const history = record(ai);
        const channel = inspector.open();
        post<Command>(channel, { type: 'hello', version: PROTOCOL_VERSION, reader: 'first' });
        for (const command of commands) {
          post(channel, command);
          ai.step(0.05);
        }
        post<Command>(channel, { type: 'bye' });

        expect(ai.step(0.05)).toBe(true);
        for (const { board } of ai.agents) expect(board.get(layout.keys.clock)).toBe(ai.time);
        expect(error.mock.calls).toEqual([]);
        askEverything(history);
        history.stop();
        await inspector.save();
        inspector.dispose();
      },
    );
    await fc.assert(property, fuzzRuns(100));
  },
);
