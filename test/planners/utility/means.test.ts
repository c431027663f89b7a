import { powerCurve, utilitySet, type Agent } from 'boardsight';
import { record } from 'boardsight/debug';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { detailsAt, diary, village } from '../village-board.ts';

const idle = (name: string) => diary().act(name);

test('scores equal a plain weighted geometric mean, and the best one runs', () => {
  const input = fc.oneof(fc.integer({ min: -20, max: 120 }), fc.constantFrom(0, NaN, undefined));
  const factor = fc.record({
    input,
    weight: fc.constantFrom(1, 1, 1, 0.5, 2, 3, 1.7),
    power: fc.constantFrom(1, 2, 3, 0.5, 1 / 3, 0.25, 2.5),
    isStock: fc.boolean(),
    fallback: fc.constantFrom(undefined, 40),
  });
  const option = fc.record({
    weight: fc.constantFrom(0, 0.3, 1, 2),
    factors: fc.array(factor, { maxLength: 4 }),
  });
  const property = fc.property(fc.array(option, { minLength: 1, maxLength: 5 }), (options) => {
    const expected = options.map(({ weight, factors }) => {
      const total = factors.reduce((sum, one) => sum + one.weight, 0);
      const terms = factors.map(({ input, fallback, power, weight }) => {
        const x = input === undefined || Number.isNaN(input) ? (fallback ?? 0) : input;
        return (Math.min(1, Math.max(0, x / 100)) ** power) ** weight;
      });
      return total === 0 ? weight : weight * terms.reduce((a, b) => a * b) ** (1 / total);
    });
    const brain = utilitySet(
      'set',
      options.map(({ weight, factors }, place) => ({
        action: idle(`${place}`),
        weight,
        considerations: factors.map(({ input, power, isStock, ...rest }) => ({
          ...rest,
          input: () => input,
          range: [0, 100] as const,
          curve: isStock ? powerCurve(power) : (x: number) => x ** power,
        })),
      })),
    );
    const { ai, agent, run } = village(brain);
    const history = record(ai);
    run();
    const { fields } = detailsAt(history)[0];
    expected.forEach((score, place) => expect(fields[`score${place}`]).toBeCloseTo(score, 12));
    const best = Math.max(...expected);
    if (best === 0) expect(agent.doing).toBeUndefined();
    else expect(expected[Number(agent.doing)]).toBeCloseTo(best, 12);
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});

test('a running option gives way to just the one that a plain model finds better', () => {
  const weights = fc.array(fc.constantFrom(1, 1, 1, 0.2, 1.7, 2, 40), {
    minLength: 1,
    maxLength: 5,
  });
  const options = fc.array(fc.record({ weight: fc.constantFrom(0, 0.7, 1, 1, 2), weights }), {
    minLength: 2,
    maxLength: 5,
  });
  const property = fc.property(options, fc.constantFrom(0, 0.25), (shapes, commitment) => {
    const inputs = shapes.map(({ weights }) => weights.map(() => 0));
    const brain = utilitySet(
      'set',
      shapes.map(({ weight, weights }, place) => ({
        action: idle(`${place}`),
        weight,
        considerations: weights.map((weight, at) => ({ weight, input: () => inputs[place][at] })),
      })),
      { interval: 0, commitment },
    );
    const { agent, run } = village(brain);
    let running = -1;
    for (let step = 0; step < 30; step++) {
      const scores = shapes.map(({ weight, weights }, place) => {
        inputs[place] = weights.map(() => Math.max(0, agent.random() * 1.05 - 0.05));
        const total = weights.reduce((sum, one) => sum + one);
        const bonus = place === running ? 1 + commitment : 1;
        return weights.reduce((score, one, at) => {
          return score * inputs[place][at] ** (one / total);
        }, weight * bonus);
      });
      const best = Math.max(...scores);
      running = best > 0 ? scores.indexOf(best) : -1;
      run();
      expect(agent.doing).toBe(running < 0 ? undefined : `${running}`);
    }
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
});

test('factors whose product is too small for a number still have their mean, and no veto', () => {
  const factor = fc.record({
    digits: fc.integer({ min: 0, max: 300 }),
    weight: fc.constantFrom(1, 1, 2, 0.001, 1000),
  });
  const property = fc.property(fc.array(factor, { minLength: 2, maxLength: 6 }), (factors) => {
    const considerations = factors.map(({ digits, weight }) => {
      return { input: () => 10 ** -digits, weight };
    });
    const { ai, run } = village(utilitySet('set', [{ action: idle('only'), considerations }]));
    const history = record(ai);
    run();
    const total = factors.reduce((sum, { weight }) => sum + weight, 0);
    const mean = factors.reduce((sum, { digits, weight }) => sum + (digits * weight) / total, 0);
    expect(-Math.log10(detailsAt(history)[0].fields.score0 as number)).toBeCloseTo(mean, 9);
  });
  fc.assert(property, { seed: 5, numRuns: 100 });
});

test('a weighted pick goes by the mean, however many factors it is of', () => {
  const picks = (factors: number) => {
    const options = [0.2, 0.5, 0.9].map((level) => ({
      action: idle(`${level}`),
      considerations: Array.from({ length: factors }, () => ({
        input: ({ ai }: Agent) => (ai.tick === 1 ? level : 0.8 + level / 10),
      })),
    }));
    const brain = utilitySet('set', options, { pick: 'weighted', interval: 0 });
    const { agents, run } = village(brain, { count: 60 });
    run(3);
    return agents.map(({ doing }) => doing);
  };
  expect(new Set(picks(1)).size).toBe(3);
  expect(picks(3)).toEqual(picks(1));
});
