import { expect, test } from 'vitest';
import { openRecording, watch } from '../../../runtime/debug.ts';
import { watching } from './debugger.ts';

test('bad options are refused with their cause', () => {
  expect(() => watch({ feilds: {} } as object)).toThrow('Did you mean "fields"?');
  expect(() => watch({ fields: { hp: 'number' as 'int' } })).toThrow('unknown type "number"');
  expect(() => watch({ fields: { hp: { type: 'int', from: [{}, 'hp'] } } })).toThrow('no array');
  expect(() => watch({ unit: 'frames' as 's' })).toThrow(/unit.*'s'.*'ms'.*"frames"/);
  expect(() => watch({ fields: { mode: { type: 'symbol', names: 'idle' as never } } })).toThrow(
    'The names of "mode" are an enum',
  );
  expect(() => watch({ fields: { mode: { type: 'int', names: ['idle'] } as never } })).toThrow(
    '"mode" has names, so its type must be symbol',
  );
  expect(() => watch({ fields: { foe: { type: 'int', none: -1 } as never } })).toThrow(
    '"foe" has none, so its type must be entity',
  );
  const { watcher } = watching({});
  expect(() => watcher.add(undefined!)).toThrow('not undefined');
  expect(() => watcher.add({}, 'Ilse' as never)).toThrow('add takes { name }, not "Ilse"');
});

test('a path that nearly fits is reported, in any source and at any depth', () => {
  const { watcher, warnings } = watching({
    kind: 'guard',
    position: 'body.postion',
    alive: 'actve',
    fields: { Hp: 'int', 'body.velocty': 'vector3', comesLater: 'int', 'broken.x': 'int' },
    doing: 'stat',
  });
  watcher.add({
    hp: 1,
    state: 'idle',
    active: true,
    body: { position: { x: 0, y: 0 }, velocity: { x: 0, y: 0 } },
    get broken(): object {
      throw new Error('not yet');
    },
  });
  const pairs = warnings.flatMap((text) => {
    return /has no field "(.*)". Did you mean "(.*)"/.exec(text)?.slice(1).join(' ') ?? [];
  });
  expect(pairs.sort()).toEqual([
    'Hp hp',
    'actve active',
    'postion position',
    'stat state',
    'velocty velocity',
  ]);
});

test.each([
  ['a field', { fields: { order: 'int' }, doing: 'order' }],
  ['a function', { doing: (thing: { order: number }) => thing.order }],
] as const)(
  'doing, as %s with too many values, is reported once and not left stale',
  (_, options) => {
    const { watcher, warnings, doing } = watching<{ order: number }>(options);
    const thing = watcher.add({ order: 0 });
    for (; thing.order < 1100; thing.order++) expect(watcher.step(0.1)).toBe(true);
    expect(doing(thing)).toBeUndefined();
    expect(warnings).toEqual([expect.stringContaining('over 1024 names')]);
  },
);

test("a later kind's findings and up hold for the whole game", async () => {
  const { watcher, history, now } = watching({ kind: 'guard' });
  watcher.step(0.1);
  const wolves = watch({
    kind: 'wolf',
    fields: { hunger: 'float' },
    findings: { custom: { starving: 'hunger > 0.9' } },
    up: 'z',
  });
  wolves.add({ hunger: 1 });
  watcher.step(0.1);
  expect(history.findings()).toMatchObject([{ kind: 'starving' }]);
  expect(now().up).toBe('z');
  expect((await openRecording(await wolves.save())).findings()).toHaveLength(1);
  expect(() => watch({ kind: 'wolf', keep: -1 })).toThrow('keep is a number of bytes');
  expect(watcher.ai.size).toBe(1);
  wolves.dispose();
});

test('watching again brings back an inspector that was disposed on its own', async () => {
  const options = { name: 'restarted', fields: { hp: 'int' } } as const;
  watch(options).inspector.dispose();
  const watcher = watch(options);
  const thing = watcher.add({ hp: 3 });
  watcher.step(0.1);
  const recording = await openRecording(await watcher.save());
  expect(recording.valueAt(watcher.idOf(thing), 'hp', 1)).toBe(3);
  watcher.dispose();
});
