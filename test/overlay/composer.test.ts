import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_GLYPHED } from '../../overlay/frame/cast.ts';
import { Composer } from '../../overlay/frame/composer.ts';
import { legendOf } from '../../overlay/frame/legend.ts';
import { keysLayer } from '../../overlay/layers/card-layers.ts';
import { centreOf, contains, overlaps, type Rect } from '../../overlay/shapes/rect.ts';
import type { TextShape } from '../../overlay/shapes/shape.ts';
import { vector3 } from '../../runtime/values/vector.ts';
import { BOUNDS, keyOf, only, sceneOf, shapesOf, viewOf, wordsOf } from './scenes.ts';

const row = (...across: number[]) => sceneOf(across.map((x) => ({ at: vector3(x, 300) })));

test('cards go to the selected agent, then the pinned, then those nearest the centre', () => {
  const composer = new Composer();
  composer.compose(row(20, 100, 390, 500, 700), viewOf({ selected: 5, pinned: [1, 5], cards: 3 }));
  expect([...composer.placements.keys()]).toEqual([5, 1, 3]);
});

test('a pin on an agent that has gone takes no card from the others', () => {
  expect(wordsOf(shapesOf(row(400), { pinned: [99] }))).toContain('agent-1');
});

test('a card stays with its agent until another is clearly nearer', () => {
  const composer = new Composer();
  const holders = [row(390, 450), row(370, 410), row(100, 410)].map((scene) => {
    composer.compose(scene, viewOf());
    return composer.cast.featured;
  });
  expect(holders).toEqual([[1], [1], [2]]);
});

test('a selected agent off the screen is named at the edge, and its card says so', () => {
  expect(wordsOf(shapesOf(row(5000), { selected: 1 }))).toEqual([
    'agent-1',
    'agent-1',
    'off screen · villager',
  ]);
});

test('a game with no positions still gets cards', () => {
  expect(wordsOf(shapesOf(sceneOf([{}, {}]), { cards: 2 }))).toContain('agent-2');
});

test('a shared board gets a card in the top right corner, and marks its places', () => {
  const keys = [keyOf('rally', 'vector3', vector3(50, 500))];
  const composer = new Composer();
  const scene = sceneOf([], { shared: [{ serial: 9, name: 'squad', keys }] });
  expect(wordsOf(composer.compose(scene, viewOf()))).toContain('squad.rally');
  expect(composer.placements.get(9)).toMatchObject({ x: 570, y: 6 });
});

test('agents off the screen or behind the camera cost no shapes and no details', () => {
  const composer = new Composer();
  expect(composer.compose(row(-1, 900), viewOf())).toEqual([]);
  expect(composer.wanted).toEqual([]);
  composer.compose(row(400), viewOf({ toScreen: () => false }));
  expect(composer.wanted).toEqual([]);
});

test('a crowd of ten thousand asks for the details of a few', () => {
  const composer = new Composer();
  const keys = [keyOf('night', 'bool', true)];
  const crowd = Array.from({ length: 10_000 }, (_, n) => ({ at: vector3(n % 800, n % 599), keys }));
  const shapes = composer.compose(sceneOf(crowd), viewOf());
  expect(composer.wanted.length).toBe(MAX_GLYPHED);
  expect(shapes.length).toBeLessThan(200);
});

test('a large board is shown in brief until its agent is selected', () => {
  const keys = Array.from({ length: 16 }, (_, index) => keyOf(`key${index}`, 'int', 1));
  const scene = sceneOf([{ at: vector3(400, 300), keys }]);
  expect(wordsOf(shapesOf(scene)).at(-1)).toBe('10 more when selected');
  expect(wordsOf(shapesOf(scene, { selected: 1 }))).toContain('key15');
});

test('of two agents on one spot, one gets glyphs and the other a dot', () => {
  const agent = { at: vector3(400, 300), keys: [keyOf('arrows', 'int', 7)] };
  const shapes = shapesOf(sceneOf([agent, agent]), { cards: 0 });
  expect(wordsOf(shapes)).toEqual(['7']);
  expect(only('dots', shapes)[0].points).toHaveLength(1);
});

test('picking finds an agent by its body or its card, and nothing on open ground', () => {
  const composer = new Composer();
  composer.compose(row(400, 100), viewOf());
  expect(composer.agentAt({ x: 110, y: 305 }, 18)).toBe(2);
  expect(composer.cardAt(centreOf(composer.placements.get(1)!))).toBe(1);
  expect(composer.agentAt({ x: 100, y: 500 }, 18)).toBeUndefined();
});

const words = fc.string({ unit: 'grapheme', maxLength: 60, size: 'max' });
const vector = fc.record({ x: fc.float(), y: fc.float(), z: fc.float() });
const anyKey = fc.oneof(
  fc.tuple(words, fc.boolean()).map(([name, value]) => keyOf(name, 'bool', value)),
  fc.tuple(words, fc.integer()).map(([name, value]) => keyOf(name, 'int', value)),
  fc
    .tuple(words, fc.double(), fc.option(fc.tuple(fc.double(), fc.double()), { nil: undefined }))
    .map(([name, value, range]) => keyOf(name, 'float', value, { range })),
  fc
    .tuple(words, vector, fc.boolean())
    .map(([name, value, direction]) => keyOf(name, 'vector3', value, { direction })),
  fc
    .record({ entity: fc.integer(), name: words, position: vector, gone: fc.boolean() })
    .map((link) => keyOf('target', 'entity', link.entity, { link })),
  fc.tuple(words, words).map(([name, value]) => keyOf(name, 'symbol', value)),
);
const anyAgent = fc.record({
  name: words,
  doing: words,
  keys: fc.array(anyKey),
  at: fc.oneof(vector, fc.record({ x: fc.nat(800), y: fc.nat(600), z: fc.constant(0) })),
});

test('whatever the boards hold, every number in every shape is finite', () => {
  const finite = (_name: string, value: unknown) => {
    if (typeof value === 'number' && !Number.isFinite(value))
      throw new Error(`${value} in a shape`);
    return value;
  };
  const property = fc.property(fc.array(anyAgent, { maxLength: 4 }), (agents) => {
    const shapes = shapesOf(sceneOf(agents), { selected: 1, cards: 2 });
    expect(() => JSON.stringify(shapes, finite)).not.toThrow();
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('the words on a card stay inside it and off each other, however long they are', () => {
  const rectOf = ({ x, y, width, align }: TextShape): Rect => {
    const before = { left: 0, center: width / 2, right: width }[align];
    return { x: x - before, y: y - 5, width, height: 10 };
  };
  const property = fc.property(anyAgent, (agent) => {
    const composer = new Composer();
    const view = viewOf({ selected: 1, pinned: [1], layers: [keysLayer] });
    const rects = only('text', composer.compose(sceneOf([agent]), view)).map(rectOf);
    const card = composer.placements.get(1)!;
    rects.forEach((rect, index) => {
      expect(contains(card, rect) && contains(card, { ...rect, x: rect.x + rect.width })).toBe(
        true,
      );
      expect(rects.slice(0, index).filter((other) => overlaps(rect, other))).toEqual([]);
    });
  });
  fc.assert(property, { seed: 2, numRuns: 100 });
});

test('the selected agent gets a card beside the legend, and no key goes uncounted', () => {
  const sizes = fc.tuple(fc.integer({ min: 240, max: 900 }), fc.integer({ min: 110, max: 700 }));
  const property = fc.property(
    sizes,
    fc.nat(60),
    fc.constantFrom(1, null),
    (size, count, selected) => {
      const bounds = { ...BOUNDS, width: size[0], height: size[1] };
      const { rect } = legendOf([{ key: '1', title: 'Agents', on: true }], 'A long note', bounds);
      const keys = Array.from({ length: count }, () => keyOf('key', 'int', 1));
      const scene = sceneOf([{ at: vector3(100, 50), keys }]);
      const shown = wordsOf(shapesOf(scene, { bounds, selected, reserved: [rect] }));
      const left = Number(/^(\d+) more/.exec(shown.at(-1)!)?.[1] ?? 0);
      expect(shown).toContain('agent-1');
      expect(shown.filter((word) => word === 'key').length + left).toBe(count);
    },
  );
  fc.assert(property, { seed: 9 });
});

test('the legend keeps all of its buttons on a screen of any width', () => {
  const buttons = ['Agents', 'Keys', 'In world'].map((title) => ({ key: title, title, on: true }));
  const property = fc.property(fc.integer({ min: 60, max: 2000 }), (width) => {
    const legend = legendOf(buttons, '9 of 12 in view', { ...BOUNDS, width });
    expect(legend.rect.x).toBeGreaterThanOrEqual(0);
    expect(legend.rect.x + legend.rect.width).toBeLessThanOrEqual(width);
    expect(legend.buttons.filter((area) => contains(legend.rect, centreOf(area)))).toHaveLength(3);
  });
  fc.assert(property, { seed: 3 });
});
