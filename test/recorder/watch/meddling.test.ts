import { Session } from 'node:inspector';
import fc from 'fast-check';
import { Object3D } from 'three';
import { expect, test } from 'vitest';
import { vector3 } from '../../../runtime/index.ts';
import { watching } from './debugger.ts';

class Guard {
  #hp = 5;
  ammo = 3;
  body = { at: { x: 0, y: 0 } };
  declare later: number | undefined;
  get hp(): number {
    return this.#hp;
  }
  set hp(hp: number) {
    this.#hp = Math.min(hp, 10);
  }
  get isHurt(): boolean {
    return this.#hp < 5;
  }
}
const fields = {
  hp: 'int',
  ammo: 'int',
  'body.at': 'vector3',
  later: 'int',
  isHurt: 'bool',
} as const;
const shapeOf = (guard: Guard) =>
  [guard, guard.body, guard.body.at].map((it) =>
    Object.entries(Object.getOwnPropertyDescriptors(it)),
  );

test('an edit goes through setters and into vectors, and is the debugger’s', () => {
  const { watcher, edit, value, history } = watching({ fields });
  const guard = watcher.add(new Guard());
  const { at } = guard.body;
  edit(guard, 'hp', 99);
  edit(guard, 'body.at', vector3(1, 2, 3));
  edit(guard, 'ammo');
  expect([guard.hp, value(guard, 'hp'), at, guard.ammo]).toEqual([
    10,
    10,
    { x: 1, y: 2 },
    undefined,
  ]);
  expect(history.changes(watcher.idOf(guard), 'hp').at(-1)!.writer.kind).toBe('debugger');
  expect(edit(guard, 'isHurt', true)).toMatch(/"isHurt" cannot be edited: it is read-only/);
  expect(edit(guard, 'hp', 1.5)).toMatch(/1.5 is no int/);
});

test('a state object is edited only by its given name', () => {
  const states = { idle: {}, chase: {} };
  const { watcher, edit } = watching({
    fields: { state: { type: 'symbol', names: states }, bare: 'symbol' },
  });
  const guard = watcher.add({ state: states.idle, bare: { name: 'idle' } });
  edit(guard, 'state', 'chase');
  expect(guard.state).toBe(states.chase);
  expect(edit(guard, 'state', 'chace')).toMatch(/Did you mean "chase"/);
  expect(edit(guard, 'bare', 'chase')).toMatch(/names or set/);
});

test('a freeze stops assignments at once, follows a replaced holder, and ends with its reader', () => {
  const { watcher, freeze, link, edit } = watching({ fields });
  const guard = watcher.add(new Guard());
  guard.ammo = 2;
  for (const key of ['hp', 'ammo', 'body.at']) freeze(guard, key);
  guard.hp = guard.ammo = guard.body.at.x = 1;
  expect([guard.hp, guard.ammo, guard.body.at.x]).toEqual([5, 2, 0]);
  guard.body = { at: { x: 7, y: 7 } };
  guard.body.at.y = 8;
  edit(guard, 'ammo', 4);
  expect([guard.body.at, guard.ammo--, guard.ammo]).toEqual([{ x: 0, y: 0 }, 4, 4]);
  link.close();
  guard.ammo = 1;
  expect(guard.ammo).toBe(1);
});

test('an engine’s read-only vector is edited and frozen in place', () => {
  const { watcher, edit, freeze } = watching({ fields: { position: 'vector3' } });
  const mesh = watcher.add(new Object3D());
  edit(mesh, 'position', vector3(1, 2, 3));
  freeze(mesh, 'position');
  mesh.translateX(5);
  expect(mesh.position.toArray()).toEqual([1, 2, 3]);
});

test('a sealed object is put back at each step, and a frozen one refuses with the reason', () => {
  const { watcher, freeze, edit, last, warnings, value } = watching({ fields: { hp: 'int' } });
  const sealed = watcher.add(Object.seal({ hp: 1 }));
  const frozen = watcher.add(Object.freeze({ hp: 1 }));
  freeze(sealed, 'hp');
  freeze(frozen, 'hp');
  sealed.hp = 2;
  watcher.step(1);
  expect([sealed.hp, last('marks').frozen.length]).toEqual([1, 1]);
  expect([edit(frozen, 'hp', 2), ...warnings]).toEqual([
    expect.stringContaining('read-only'),
    expect.stringContaining('cannot be frozen'),
  ]);
  sealed.hp = 3;
  Object.freeze(sealed);
  watcher.step(1);
  expect([value(sealed, 'hp'), last('marks').frozen]).toEqual([3, []]);
});

test('a captured stack is that of the assignment, and a change noticed later has none', () => {
  const { watcher, capture, frameOf, warnings } = watching({ fields });
  const guard = watcher.add(new Guard());
  for (const key of Object.keys(fields)) capture(guard, key);
  (function wound() {
    guard.hp = guard.ammo = guard.body.at.y = guard.later = 1;
  })();
  expect(Object.keys(fields).map((key) => frameOf(guard, key))).toEqual([
    ...Array(4).fill(expect.stringContaining('at wound')),
    undefined,
  ]);
  expect(warnings).toEqual([expect.stringMatching(/"isHurt" .* call changed/)]);
});

test('a breakpoint stops in the JavaScript debugger inside the game’s assignment', () => {
  const { watcher, breakOn } = watching({ doing: 'state' });
  breakOn('doing("flee")', 'debugger');
  const guard = watcher.add({ state: 'idle' });
  const pauses: string[][] = [];
  const session = new Session();
  session.connect();
  session.on('Debugger.paused', ({ params }) => {
    pauses.push(params.callFrames.map((frame) => frame.functionName));
    session.post('Debugger.resume');
  });
  session.post('Debugger.enable');
  (function panic() {
    guard.state = 'flee';
  })();
  session.disconnect();
  expect(pauses).toEqual([expect.arrayContaining(['panic'])]);
});

test('holds tell the game, even one that has stopped its loop, and end with the watcher', () => {
  const told: string[] = [];
  const { watcher, link, hold, breakOn } = watching({
    fields,
    onPause: (paused) => told.push(`paused ${paused}`),
    onHold: (_, held) => told.push(`held ${held}`),
  });
  const guard = watcher.add(new Guard());
  breakOn('ammo == 0', 'game');
  guard.ammo = 0;
  expect(watcher.step(1)).toBe(false);
  link.send({ type: 'step' });
  expect(told.splice(0)).toEqual(['paused true', 'paused false']);
  expect([watcher.step(1), watcher.step(1)]).toEqual([true, false]);
  hold(guard);
  expect(watcher.isHeld(guard)).toBe(true);
  watcher.dispose();
  expect(told).toEqual(['paused true', 'held true', 'held false', 'paused false']);
  expect([watcher.step(1), watcher.isHeld(guard)]).toEqual([true, false]);
});

test('agents that share an object each hear it, until the last lets go', () => {
  const { watcher, freeze } = watching({ fields: { 'squad.alarm': 'bool' } });
  const squad = { alarm: false };
  const guards = [watcher.add({ squad }), watcher.add({ squad })];
  for (const guard of guards) freeze(guard, 'squad.alarm');
  const results = guards.map((guard) => (watcher.remove(guard), (squad.alarm = true), squad.alarm));
  expect(results).toEqual([false, true]);
});

test('however it is listened to, an object ends exactly as its unwatched twin does', () => {
  const tools = watching({ fields });
  const moves: ((guard: Guard, number: number) => unknown)[] = [
    (guard, number) => (guard.hp = number),
    (guard, number) => (guard.ammo += number),
    (guard, number) => (guard.later = number),
    (guard) => delete guard.later,
    (guard, number) => (guard.body.at.x = number),
    (guard, number) => (guard.body.at = { x: number, y: 1 }),
    (guard, number) => (guard.body = { at: { x: 2, y: number } }),
  ];
  const keys = Object.keys(fields);
  const turn = fc.tuple(fc.nat(moves.length + 1), fc.nat(19));
  const property = fc.property(fc.array(turn, { minLength: 20, maxLength: 40 }), (turns) => {
    const [guard, twin] = [tools.watcher.add(new Guard()), new Guard()];
    for (const [move, number] of turns) {
      if (move < moves.length) for (const one of [guard, twin]) moves[move](one, number);
      else tools.capture(guard, keys[number % keys.length], number < 15);
      expect(JSON.stringify(guard)).toBe(JSON.stringify(twin));
      expect([tools.value(guard, 'hp'), tools.value(guard, 'later')]).toEqual([
        twin.hp,
        twin.later,
      ]);
    }
    tools.watcher.remove(guard);
    expect(shapeOf(guard)).toEqual(shapeOf(twin));
  });
  fc.assert(property, { seed: 6, numRuns: 60 });
});
