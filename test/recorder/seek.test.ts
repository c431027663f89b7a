import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inspect } from '../../runtime/debug.ts';
import { History } from '../../runtime/history/history.ts';
import { AiSystem, defineLayout } from '../../runtime/index.ts';
import { Link } from '../../runtime/protocol/link.ts';
import { advanced, TRACE_START } from '../../runtime/protocol/trace-position.ts';

const layout = defineLayout({ count: 'int' });

test('a reader that comes and goes never reads a wrong value, whatever the ring has lost', () => {
  const visits = fc.array(fc.tuple(fc.nat(1200), fc.nat(400_000)), { minLength: 2, maxLength: 6 });
  const property = fc.property(
    visits,
    fc.constantFrom<number | 'all'>(1e6, 'all'),
    (list, keep) => {
      const ai = new AiSystem();
      const inspector = inspect(ai, { keep });
      const boards = Array.from(
        { length: 100 },
        (_, id) => ai.add(id, { name: 'a', layout }).board,
      );
      const history = new History();
      let position = TRACE_START;
      for (const [ticks, bytes] of [...list, [1, 1e9]]) {
        for (let tick = 0; tick < ticks; tick++) {
          ai.step(1);
          for (const board of boards) board.setInt(layout.keys.count, ai.tick);
        }
        const link = new Link(inspector.open());
        link.start((message) => {
          if (message.type !== 'batch') return;
          position = advanced(position, message.segment, message.words);
          history.append(message.segment, message.words);
        });
        link.send({ type: 'seek', ...position });
        link.send({ type: 'credit', bytes });
        link.close();
      }
      inspector.dispose();

      const exact = Array.from({ length: ai.tick }, (_, index) => index + 1).filter((tick) =>
        history.at(tick),
      );
      expect(exact.map((tick) => history.valueAt(99, 'count', tick))).toEqual(exact);
      expect(exact.at(-1)).toBe(ai.tick);
      if (keep === 'all') expect(history.changes(99, 'count')).toHaveLength(ai.tick);
    },
  );
  fc.assert(property, { seed: 6, numRuns: 25 });
});
