import { expect, test } from 'vitest';
import { record } from '../../runtime/debug.ts';
import { AiSystem } from '../../runtime/index.ts';

const muting = (mute: unknown) => () => {
  const findings = { custom: { starving: 'hunger > 0.9' }, mute: [mute as string] };
  record(new AiSystem(), { findings });
};

test('a misspelt mute is refused, with the nearest name', () => {
  expect(muting('flaping')).toThrow('Did you mean "flapping"?');
  expect(muting({ kind: 'starvin' })).toThrow('Did you mean "starving"?');
  expect(muting({ kind: 'flapping', keys: 'alert' })).toThrow('"keys"');
});

test("a stock kind and one of the game's own can be muted", () => {
  expect(muting({ kind: 'flapping', key: 'alert' })).not.toThrow();
  expect(muting('starving')).not.toThrow();
});
