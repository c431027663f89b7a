import { describe, expect, test } from 'vitest';
import { agentsLayer } from '../../overlay/layers/agents-layer.ts';
import { keysLayer } from '../../overlay/layers/card-layers.ts';
import { worldLayer } from '../../overlay/layers/world-layer.ts';
import { colourOf, PALETTE } from '../../overlay/shapes/palette.ts';
import type { Shape } from '../../overlay/shapes/shape.ts';
import type { SceneKey } from '../../runtime/protocol/scene.ts';
import { VALUE_TYPES } from '../../runtime/values/value-type.ts';
import { vector3 } from '../../runtime/values/vector.ts';
import { keyOf, only, sceneOf, shapesOf, wordsOf } from './scenes.ts';

const at = vector3(400, 300);
const onCard = (...keys: SceneKey[]) =>
  shapesOf(sceneOf([{ at, keys }]), { layers: [keysLayer], selected: 1 });
const inWorld = (...keys: SceneKey[]) =>
  shapesOf(sceneOf([{ at, keys }]), { layers: [worldLayer] });
const asGlyphs = (...keys: SceneKey[]) =>
  shapesOf(sceneOf([{ at, keys }]), { layers: [agentsLayer], cards: 0 });
const inked = (colour: string, shapes: Shape[]) =>
  shapes.filter(({ fill, stroke }) => fill === colour || stroke === colour);
const wolf = { entity: 0, name: 'wolf', position: vector3(600, 100), gone: false };

const ZEROS = { bool: false, int: 0, float: 0, vector3: vector3(), entity: null, symbol: '' };

describe.each(VALUE_TYPES)('a %s key', (type) => {
  const zero = keyOf('key', type, ZEROS[type]);
  const unset = keyOf('key', type, undefined);

  test('says "unset" on a card only when it is unset', () => {
    expect(wordsOf(onCard(unset))).toContain('unset');
    expect(wordsOf(onCard(zero))).not.toContain('unset');
  });

  test('has a glyph in its colour, with another shape for unset than for zero', () => {
    const [forZero, forUnset] = [zero, unset].map((key) => inked(colourOf(type), asGlyphs(key)));
    expect(forUnset).toMatchObject([{ is: 'path', closed: false }]);
    expect(forZero.length).toBeGreaterThan(0);
    expect(forZero).not.toMatchObject([{ is: 'path', closed: false }]);
  });

  test('marks nothing in the world while it is unset', () => {
    expect(inWorld(unset)).toEqual([]);
  });
});

test('a pip is full for true and hollow for false', () => {
  const pipFor = (value: boolean) => only('circle', onCard(keyOf('night', 'bool', value)))[0];
  expect(pipFor(true).fill).toBe(colourOf('bool'));
  expect(pipFor(false).fill).toBeUndefined();
});

test('a bar is filled by the share of its range, and turns red outside it', () => {
  const barFor = (value: number) =>
    only('box', onCard(keyOf('heat', 'float', value, { range: [10, 50] }))).slice(-2);
  const [track, quarter] = barFor(20);
  expect(quarter.width).toBe(track.width / 4);
  expect(barFor(70)[1]).toMatchObject({ width: track.width, fill: PALETTE.wrong });
});

test('NaN is spelled out in red', () => {
  const shapes = onCard(keyOf('a', 'float', NaN), keyOf('b', 'vector3', vector3(1, NaN)));
  expect(wordsOf(inked(PALETTE.wrong, shapes))).toEqual(['NaN', '1, NaN, 0']);
});

test('a place gets a diamond where it is', () => {
  const shapes = inWorld(keyOf('home', 'vector3', vector3(100, 200)));
  const marker = only('path', inked(colourOf('vector3'), shapes)).find(({ closed }) => closed);
  expect(marker?.points).toContainEqual({ x: 100, y: 193 });
  expect(wordsOf(shapes)).toEqual(['home']);
});

test('a direction gets an arrow from the agent, and a zero one gets none', () => {
  const arrow = (y: number) => inWorld(keyOf('aim', 'vector3', vector3(0, y), { direction: true }));
  const tip = only('path', arrow(-2))[0].points[1];
  expect([tip.x, tip.y]).toEqual([400, expect.closeTo(254)]);
  expect(arrow(0)).toEqual([]);
});

test('an entity, even entity 0, gets a ring and its name', () => {
  const shapes = inWorld(keyOf('target', 'entity', 0, { link: wolf }));
  expect(only('circle', inked(colourOf('entity'), shapes))).toMatchObject([{ x: 600, y: 100 }]);
  expect(wordsOf(shapes)).toEqual(['target: wolf']);
});

test('an entity that is gone is said to be, in the world and on the card', () => {
  const key = keyOf('target', 'entity', 0, { link: { ...wolf, gone: true } });
  expect(wordsOf(inked(PALETTE.wrong, inWorld(key)))).toEqual(['target: wolf is gone']);
  expect(wordsOf(inked(PALETTE.wrong, onCard(key)))).toEqual(['gone: wolf']);
});

test('a line to a place far off the screen ends at the edge', () => {
  const shapes = inWorld(keyOf('home', 'vector3', vector3(1e9, 300)));
  const across = only('path', shapes).flatMap(({ points }) => points.map(({ x }) => x));
  expect(Math.max(...across)).toBeCloseTo(797);
});

test('variables follow the keys, grouped by scope', () => {
  const variable = (name: string, ...scope: string[]) => keyOf(name, 'int', 1, { scope });
  const shapes = onCard(
    keyOf('arrows', 'int', 1),
    variable('stop', 'guard', 'patrol'),
    variable('health'),
    variable('laps', 'guard', 'patrol'),
  );
  const names = wordsOf(shapes).filter((word) => word !== '1');
  expect(names.slice(2)).toEqual([
    'arrows',
    'guard › patrol',
    'stop',
    'laps',
    'variables',
    'health',
  ]);
});

test('a board too tall for the screen says how many keys are left out', () => {
  const words = wordsOf(onCard(...Array.from({ length: 50 }, () => keyOf('key', 'int', 1))));
  const shown = words.filter((word) => word === 'key').length;
  expect(words.at(-1)).toBe(`${50 - shown} more in the panel`);
});

test('a row is lit just after its key changes', () => {
  const boxes = (age: number) => only('box', onCard(keyOf('arrows', 'int', 1, { age }))).length;
  expect(boxes(0)).toBe(boxes(500) + 1);
});

test('the game can choose the keys that become glyphs', () => {
  const keys = [keyOf('arrows', 'int', 3), keyOf('coins', 'int', 8)];
  expect(wordsOf(shapesOf(sceneOf([{ at, keys }]), { cards: 0, glyphs: ['coins'] }))).toEqual([
    '8',
  ]);
});
