import fc from 'fast-check';
import { expect, test } from 'vitest';
import { candidatesOf, reasonsOf } from '../../devtools/model/decisions/candidates.ts';
import { decisionPhrases } from '../../devtools/model/decisions/decision-text.ts';
import { linesOf } from '../../overlay/cards/decision-lines.ts';
import { decisionOf, decisionsOf, isDecision } from '../../runtime/protocol/decisions/decision.ts';
import type { Detail } from '../../runtime/protocol/world-view.ts';
import { recordKeep } from '../devtools/watched-keep.ts';

function realDetails(): Detail[] {
  const moment = recordKeep().history.latest()!;
  return moment.agents.flatMap((agent) => moment.detailsOf(agent)).filter(isDecision);
}

test.each([undefined, '', '{', 'null', '[]', '{"name":"a","nodes":[],"stacks":[]}'])(
  'the definition %j is unreadable, and says why',
  (definition) => {
    for (const detail of realDetails()) {
      expect(decisionOf({ ...detail, definition })).toEqual({
        is: 'unreadable',
        name: detail.schema,
        problem: expect.stringMatching(/\w/),
      });
    }
  },
);

test('a detail of another schema is no decision', () => {
  expect(decisionOf({ ...realDetails()[0], schema: 'constructor' })).toBeUndefined();
});

test('no damage to a definition or to the fields makes a reader throw', () => {
  const number = fc.oneof(fc.integer({ min: -2, max: 12 }), fc.double());
  const damage = fc.tuple(fc.nat(), fc.oneof(number, fc.jsonValue({ maxDepth: 1 })));
  const spoil = fc.tuple(fc.nat(), fc.oneof(number, fc.string()));
  const cases = [fc.constantFrom(...realDetails()), fc.option(damage), fc.array(spoil)] as const;
  const property = fc.property(...cases, (detail, change, spoils) => {
    const target = change ? change[0] % 90 : -1;
    let place = 0;
    const definition = JSON.stringify(JSON.parse(detail.definition!), (_key, value: unknown) => {
      return place++ === target ? change![1] : value;
    });
    const fields = Object.entries(detail.fields);
    for (const [at, value] of spoils) fields[at % fields.length][1] = value;
    const [decision] = decisionsOf(
      [{ ...detail, definition, fields: Object.fromEntries(fields) }],
      ['leisure', 'smithing'],
    );
    const candidates = candidatesOf(decision, 1);
    for (const candidate of candidates) reasonsOf(candidate, candidates);
    linesOf(decision, 1);
    expect(decisionPhrases(decision)).not.toContain(undefined);
  });
  fc.assert(property, { seed: 5, numRuns: 1500 });
});
