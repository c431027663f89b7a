import { expect, test } from 'vitest';
import { openRecording, watch } from '../../../runtime/debug.ts';
import { vector3 } from '../../../runtime/index.ts';
import { watching } from './debugger.ts';

test('getters, nested fields, arrays and vectors that change in place are read', () => {
  class Guard {
    #hp = 3;
    body = { position: { x: 1, y: 2, z: 3 } };
    path = [[4, 5]];
    awake = 1;
    lastSeen = null;
    get hp() {
      return this.#hp;
    }
  }
  const { watcher, value, now, infoOf } = watching<Guard>({
    kind: 'guard',
    position: 'body.position',
    fields: {
      hp: 'int',
      'body.position': 'vector3',
      next: { type: 'vector3', from: 'path[0]' },
      awake: 'bool',
      lastSeen: 'vector3',
      'no.such': 'int',
    },
  });
  const guard = watcher.add(new Guard());
  guard.body.position.x = 9;
  watcher.step(1);
  const keys = ['hp', 'body.position', 'next', 'awake', 'lastSeen', 'no.such'];
  expect(keys.map((key) => value(guard, key))).toEqual([
    3,
    vector3(9, 2, 3),
    vector3(4, 5),
    true,
    undefined,
    undefined,
  ]);
  const place = vector3();
  now().positionOf(watcher.idOf(guard), place);
  expect([place, now().up, infoOf(guard).name]).toEqual([vector3(9, 2, 3), 'y', 'guard-1']);
});

test('strings, enums, state objects, functions and statecharts all say what an agent is doing', () => {
  enum Mood {
    Calm,
    Angry,
  }
  class Chase {}
  const { watcher, doing } = watching<{ state: unknown }>({
    fields: { state: { type: 'symbol', names: Mood } },
    doing: 'state',
  });
  const states = ['idle', Mood.Calm, Mood.Angry, 7, new Chase(), { name: 'flee' }, Symbol('hide')];
  const more = [function wander() {}, { arms: 'aim', legs: { run: 'fast' } }, null];
  expect([...states, ...more].map((state) => doing(watcher.add({ state })))).toEqual([
    'idle',
    'Calm',
    'Angry',
    '7',
    'Chase',
    'flee',
    'hide',
    'wander',
    'arms.aim, legs.run.fast',
    undefined,
  ]);
});

test('a value that does not fit shows as unset, is reported once, and is left alone', () => {
  const { watcher, value, warnings } = watching({
    kind: 'guard',
    fields: { ammo: 'int', mood: 'float', helth: 'float', later: 'int', say: 'symbol' },
  });
  const make = () => ({
    ammo: 1.5,
    health: 1,
    say: 'x'.repeat(300),
    get mood(): number {
      throw new Error('no mood');
    },
  });
  const [guard] = [watcher.add(make()), watcher.add(make())];
  for (let step = 0; step < 3; step++) watcher.step(0.1);
  expect([value(guard, 'ammo'), guard.ammo]).toEqual([undefined, 1.5]);
  expect(warnings).toEqual([
    expect.stringContaining('no field "helth". Did you mean "health"?'),
    expect.stringContaining('"ammo" of guard-1 is 1.5, which is no int'),
    expect.stringContaining('"mood" of guard-1 cannot be read: no mood'),
    expect.stringContaining('not free text'),
  ]);
  guard.ammo = 2;
  expect(value(guard, 'ammo')).toBe(2);
});

test('a delta may be in milliseconds, and one that is bad or looks like them is reported', () => {
  const { watcher, warnings } = watching({});
  for (const delta of [NaN, -1, 16, 16, 16, 16, 16, 16]) expect(watcher.step(delta)).toBe(true);
  expect(warnings).toEqual([expect.stringContaining('NaN'), expect.stringContaining("unit: 'ms'")]);
  watch({ unit: 'ms' }).step(500);
  expect(watcher.ai.time).toBe(96.5);
});

test('a field may name an agent, a stranger or an id, and a gone one is a finding', () => {
  const { watcher, value, history, now, edit } = watching<object>({
    id: 'id',
    alive: (it) => (it as { hp: number }).hp > 0,
    fields: { target: 'entity', friendId: 'entity' },
  });
  const crate = { x: 3, y: 4, destroyed: false };
  const one = watcher.add({ id: 'a', hp: 1, target: crate as object, friendId: 'b' });
  const other = watcher.add({ id: 'b', hp: 1, target: one, friendId: 'a' });
  const steps = () => Array.from({ length: 9 }, () => watcher.step(0.1));
  steps();
  const place = vector3();
  now().positionOf(value(one, 'target') as number, place);
  expect([place, value(one, 'friendId')]).toEqual([vector3(3, 4), watcher.idOf(other)]);
  expect(history.findings()).toEqual([]);
  edit(one, 'friendId', watcher.idOf(one));
  expect(one.friendId).toBe('a');
  crate.destroyed = true;
  steps();
  expect(history.findings()).toMatchObject([{ kind: 'dangling-entity', key: 'target' }]);
});

test('findings see a NaN, a flapping state, and named writers that fight', () => {
  const { watcher, history } = watching({
    fields: { hp: 'float', speed: 'int' },
    doing: (it: { state: string }) => it.state,
  });
  const guard = watcher.add({ hp: NaN, speed: 0, state: 'a' });
  for (let step = 0; step < 20; step++) {
    watcher.step(0.02);
    guard.state = step % 2 ? 'a' : 'b';
    watcher.writingAs('fear', () => (guard.speed = 9));
    watcher.writingAs('mud', () => (guard.speed = 1));
  }
  const kinds = history.findings().map(({ kind }) => kind);
  expect(kinds.sort()).toEqual(['competing-writers', 'flapping', 'not-a-number']);
});

test('a pooled object is a new agent each time that it comes back', () => {
  const { watcher, history } = watching({ alive: 'active', fields: { hp: 'int' } });
  const bat = watcher.add({ active: false, hp: 0 });
  const lives = [5, 7].map((hp) => {
    Object.assign(bat, { active: true, hp });
    watcher.step(1);
    const entity = watcher.idOf(bat);
    Object.assign(bat, { active: false, hp: 0 });
    watcher.step(1);
    return entity;
  });
  const pasts = lives.map((life) => history.changes(life, 'hp').map(({ value }) => value));
  expect(pasts).toEqual([
    [5, 0],
    [7, 0],
  ]);
  watcher.remove(bat);
  bat.active = true;
  watcher.step(1);
  expect(watcher.ai.size).toBe(0);
});

test('a restart ends the old agents and keeps their past, also in a saved file', async () => {
  const options = { kind: 'guard', fields: { hp: 'int' } } as const;
  const { watcher } = watching(options);
  const wolves = watch({ kind: 'wolf' });
  wolves.add({});
  const old = watcher.idOf(watcher.add({ hp: 1 }));
  watcher.step(1);
  expect(watch(options)).toBe(watcher);
  const guard = watcher.add({ hp: 2 });
  watcher.step(1);
  guard.hp = 3;
  const saved = await openRecording(await watcher.save());
  expect([saved.valueAt(old, 'hp', 0), saved.valueAt(watcher.idOf(guard), 'hp', 2)]).toEqual([
    1, 3,
  ]);
  expect([...watcher.ai.agents].map(({ kind }) => kind.name)).toEqual(['wolf', 'guard']);
  wolves.dispose();
  expect(watcher.ai.size).toBe(1);
});

test('nothing is kept alive: not an agent with a frozen link, nor a scene that is over', async () => {
  const { watcher, freeze, capture } = watching({ fields: { target: 'entity', at: 'vector3' } });
  const refs = (() => {
    const scene = { guards: [{ target: {} }] };
    watch({
      all: () => scene.guards,
      label: () => scene.guards.length,
      fields: { target: 'entity' },
    });
    watcher.step(1);
    return [new WeakRef(scene), new WeakRef(scene.guards[0].target)];
  })();
  watch({ fields: { target: 'entity', at: 'vector3' } });
  (() => {
    const guard = watcher.add({ target: { hunter: {} }, at: { x: 0, y: 0 } });
    guard.target.hunter = guard;
    watcher.track(guard.target);
    freeze(guard, 'target');
    capture(guard, 'at');
    refs.push(new WeakRef(guard), new WeakRef(guard.at));
  })();
  await expect
    .poll(() => (gc!(), refs.map((ref) => !ref.deref())))
    .toEqual([true, true, true, true]);
  watcher.step(1);
  expect(watcher.ai.size).toBe(0);
});

test('a frame’s other changes come before the change of what the agent is doing', () => {
  const { watcher, now, infoOf } = watching({
    fields: { state: 'symbol', hp: 'int' },
    doing: 'state',
  });
  const guard = watcher.add({ state: 'fight', hp: 9 });
  Object.assign(guard, { hp: 1, state: 'flee' });
  const info = infoOf(guard);
  expect(now().lastChangeOf(info, 1)).toBeLessThan(now().startOfDoing(info)!);
});

test('a tracked thing is placed by its own looks, and ends with its scene', () => {
  const { watcher, now } = watching({ position: 'position' });
  const player = { mesh: { at: [1, 2, 3] } };
  watcher.track(player, { name: 'you', position: 'mesh.at' });
  watcher.step(1);
  const [entity, place] = [watcher.idOf(player), vector3()];
  now().positionOf(entity, place);
  expect([now().nameOf(entity), place]).toEqual(['you', vector3(1, 2, 3)]);
  watcher.clear();
  watcher.step(1);
  expect(now().isGone(entity)).toBe(true);
});
