import { AiSystem, defineLayout, goap, isFalse, isTrue, type Key, type Step } from 'boardsight';
import { record } from 'boardsight/debug';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { detailsAt, diary } from '../village-board.ts';

const FLAGS = 5;
const names = Array.from({ length: 45 }, (_, at) => `flag${at}`);
const layout = defineLayout(Object.fromEntries(names.map((name) => [name, 'bool'])));
const flags = layout.list as Key<'bool'>[];

/** For each flag: true, false, or no matter. */
type Pattern = (boolean | undefined)[];
interface Move {
  cost: number;
  needs: Pattern;
  effects: Pattern;
}

const patternOf = (...values: Pattern) =>
  fc.array(fc.constantFrom(...values), { minLength: FLAGS, maxLength: FLAGS });
const some = patternOf(true, false, undefined).filter((it) => it.some((one) => one !== undefined));
const move = fc.record({
  cost: fc.constantFrom(0, 0.5, 1, 2, 3, 7),
  needs: patternOf(true, false, ...Array<undefined>(7).fill(undefined)),
  effects: some,
});

const fitsIn = (state: Pattern, pattern: Pattern) =>
  pattern.every((value, at) => value === undefined || value === state[at]);
const after = (state: Pattern, { effects }: Move) => state.map((was, at) => effects[at] ?? was);
const conditionsOf = (pattern: Pattern) =>
  pattern.flatMap((value, at) =>
    value === undefined ? [] : (value ? isTrue : isFalse)(flags[at]),
  );

/** Tries every move from every state, until no way gets cheaper. */
function cheapest(start: Pattern, moves: Move[], wants: Pattern): number {
  const costs = new Map([[start.join(), 0]]);
  let best = Infinity;
  const visit = (state: Pattern, cost: number): void => {
    if (fitsIn(state, wants)) best = Math.min(best, cost);
    for (const one of moves.filter(({ needs }) => fitsIn(state, needs))) {
      const next = after(state, one);
      if (cost + one.cost >= (costs.get(next.join()) ?? Infinity)) continue;
      costs.set(next.join(), cost + one.cost);
      visit(next, cost + one.cost);
    }
  };
  visit(start, 0);
  return best;
}

function plan(start: Pattern, steps: Step[], wants: Pattern, maxNodes?: number, padding = 0) {
  // Conditions that come first push the others across the edge of a word.
  const met = flags.slice(FLAGS, FLAGS + padding).map((flag) => isTrue(flag));
  const goals = [{ name: 'goal', priority: 1, wants: [...met, ...conditionsOf(wants)] }];
  const ai = new AiSystem();
  const { board } = ai.add(0, { name: 'a', layout, brain: goap('p', { goals, steps, maxNodes }) });
  flags.forEach((flag, at) => board.setBool(flag, start[at] ?? at < FLAGS + padding));
  const history = record(ai);
  ai.step(1);
  return detailsAt(history)[0].fields;
}

test('plans are sound and as cheap as exhaustive search finds, and fail only if it does', () => {
  const seen = new Set<unknown>();
  const property = fc.property(
    patternOf(true, false),
    fc.array(move, { minLength: 1, maxLength: 9, size: 'max' }),
    some,
    fc.constantFrom(0, 29),
    fc.boolean(),
    (start, moves, wants, padding, bySetting) => {
      const steps = moves.map(({ cost, needs, effects }, place): Step => {
        const raises = flags.filter((_, at) => effects[at] === true);
        const lowers = flags.filter((_, at) => effects[at] === false);
        const sets = [...raises, ...lowers].map((flag) => [flag, effects[flag.index]] as const);
        const how = bySetting ? { sets } : { raises, lowers };
        return { action: diary().act(`${place}`), cost, needs: conditionsOf(needs), ...how };
      });
      const fields = plan(start, steps, wants, undefined, padding);
      const best = cheapest(start, moves, wants);
      seen.add(fields.verdict0).add(fields.length);
      if (best === Infinity) {
        expect(fields.verdict0).toMatch(/unreachable|conflict/);
        return;
      }
      expect(fields.cost).toBe(best);
      let state = start;
      let cost = 0;
      for (let slot = 0; slot < Number(fields.length); slot++) {
        const one = moves[Number(fields[`plan${slot}`])];
        expect(fitsIn(state, one.needs)).toBe(true);
        state = after(state, one);
        cost += one.cost;
      }
      expect([fitsIn(state, wants), cost]).toEqual([true, best]);
    },
  );
  fc.assert(property, { seed: 5, numRuns: 500 });
  expect([...seen]).toEqual(expect.arrayContaining(['met', 'unreachable', 'conflict', 3]));
});

const chain = flags.slice(0, 40).map((flag, at) => {
  const needs = at === 0 ? [] : [isTrue(flags[at - 1])];
  return { action: diary().act(flag.name), needs, raises: [flag] };
});
const none = flags.map(() => false);
const last = [...Array<undefined>(39).fill(undefined), true];

test('a plan longer than its record keeps its head, its length and its cost', () => {
  expect(plan(none, chain, last)).toMatchObject({ plan0: 0, plan11: 11, length: 40, cost: 40 });
});

test('a search makes no more than maxNodes states, and says so', () => {
  expect(plan(none, chain, last, 41).verdict0).toBe('planned');
  expect(plan(none, chain, last, 40).verdict0).toBe('out of budget');
});

test('many independent wants fit the default budget', () => {
  const steps = chain.slice(0, 20).map((step) => ({ ...step, needs: [] }));
  expect(plan(none, steps, Array<boolean>(20).fill(true)).cost).toBe(20);
});
