import fc from 'fast-check';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { Blackboard, defineLayout, type Observer, type Value, type ValueType } from 'boardsight';
import { anyType, inputs, stored } from '../support/any-value.ts';

const BOARDS = 3;

function operationsOn(types: ValueType[]) {
  const operation = fc.nat(types.length - 1).chain((key) =>
    fc.record({
      verb: fc.constantFrom(
        'set',
        'set',
        'set',
        'set',
        'clear',
        'reset',
        'observe',
        'observe',
        'unobserve',
      ),
      board: fc.nat(BOARDS - 1),
      key: fc.constant(key),
      value: inputs[types[key]],
      /** The observer to remove: at once, or whenever the new observer is told. */
      victim: fc.nat(12),
    }),
  );
  return fc.tuple(fc.constant(types), fc.array(operation, { maxLength: 120, size: 'max' }));
}

/** A board as plainly as it can be written. */
class Model {
  readonly values: (Value | undefined)[] = [];
  readonly versions: number[] = [];
  readonly observers: { key: number; victim: number; live: boolean }[] = [];
  readonly told: number[] = [];

  write(key: number, value: Value | undefined): boolean {
    if (isDeepStrictEqual(this.values[key], value)) return false;
    this.values[key] = value;
    this.versions[key] = (this.versions[key] ?? 0) + 1;
    this.observers.forEach((observer, id) => {
      if (!observer.live || observer.key !== key) return;
      this.told.push(id);
      this.unobserve(observer.victim);
    });
    return true;
  }

  unobserve(id: number): boolean {
    const wasLive = this.observers[id]?.live ?? false;
    if (wasLive) this.observers[id].live = false;
    return wasLive;
  }
}

test('neighbouring boards of any layout behave as a simple model does', () => {
  const runs = fc.array(anyType, { minLength: 1, maxLength: 7 }).chain(operationsOn);
  const check = fc.property(runs, ([types, operations]) => {
    const layout = defineLayout(Object.fromEntries(types.map((type, at) => [`k${at}`, type])));
    const pairs = Array.from({ length: BOARDS }, () => {
      const board = new Blackboard(layout);
      return { board, model: new Model(), handles: [] as Observer[], told: [] as number[] };
    });

    for (const { verb, board: which, key: index, value, victim } of operations) {
      const { board, model, handles, told } = pairs[which];
      const key = layout.list[index];
      const answers: boolean[] = [];
      if (verb === 'set') answers.push(board.set(key, value), model.write(index, stored(value)));
      if (verb === 'clear') answers.push(board.clear(key), model.write(index, undefined));
      if (verb === 'unobserve')
        answers.push(board.removeObserver(handles[victim]), model.unobserve(victim));
      if (verb === 'reset') {
        board.reset();
        types.forEach((_type, each) => model.write(each, undefined));
      }
      if (verb === 'observe') {
        const id = model.observers.push({ key: index, victim, live: true }) - 1;
        handles[id] = board.addObserver(key, () => {
          told.push(id);
          board.removeObserver(handles[victim]);
        });
      }
      expect(answers[0]).toBe(answers[1]);
      expect(board.get(key)).toEqual(model.values[index]);
    }

    for (const { board, model, told } of pairs) {
      expect(told).toEqual(model.told);
      expect(board.version).toBe(model.versions.reduce((sum, version) => sum + version, 0));
      expect(layout.list.map((key) => [board.get(key), board.versionOf(key)])).toEqual(
        types.map((_type, index) => [model.values[index], model.versions[index] ?? 0]),
      );
    }
  });
  fc.assert(check, { seed: 1, numRuns: 200 });
});
