import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeCards } from '../../overlay/cards/place-cards.ts';
import { contains, intersect, overlaps, type Rect } from '../../overlay/shapes/rect.ts';
import { BOUNDS } from './scenes.ts';

const OPEN = { bounds: BOUNDS, reserved: [], keepClear: [] };
const point = fc.record({ x: fc.nat(800), y: fc.nat(600) });
const size = (most: number) => fc.integer({ min: 20, max: most });
const requests = fc
  .array(
    fc.record({ at: fc.option(point, { nil: undefined }), width: size(300), height: size(400) }),
    { maxLength: 20, size: 'max' },
  )
  .map((cards) => cards.map((card, serial) => ({ ...card, serial })));
const card = (serial: number, x: number, y: number) => ({
  serial,
  at: { x, y },
  width: 200,
  height: 100,
});

test('from frame to frame, cards stay inside the bounds and overlap nothing', () => {
  const frames = fc.array(fc.tuple(requests, size(1200), size(900)), { maxLength: 4 });
  const property = fc.property(frames, point, (all, corner) => {
    const reserved = [{ ...corner, width: 300, height: 26 }];
    let placed = new Map<number, Rect>();
    for (const [cards, width, height] of all) {
      const bounds = { x: 0, y: 0, width, height };
      placed = placeCards(cards, { bounds, reserved, keepClear: [corner] }, placed);
      const taken: Rect[] = [...reserved];
      for (const rect of placed.values()) {
        expect(intersect(rect, bounds)).toEqual(rect);
        expect(taken.filter((other) => overlaps(rect, other))).toEqual([]);
        taken.push(rect);
      }
    }
  });
  fc.assert(property, { seed: 4, numRuns: 150 });
});

test('the first card is always placed, and never on its own agent', () => {
  const property = fc.property(point, ({ x, y }) => {
    const rect = placeCards([card(1, x, y)], OPEN).get(1)!;
    expect(contains(rect, { x, y })).toBe(false);
  });
  fc.assert(property, { seed: 5 });
});

test('in a still scene, cards come to rest', () => {
  const property = fc.property(requests, (cards) => {
    let placed = placeCards(cards, OPEN);
    for (let frame = 0; frame < 5; frame++) placed = placeCards(cards, OPEN, placed);
    expect(placeCards(cards, OPEN, placed)).toEqual(placed);
  });
  fc.assert(property, { seed: 6, numRuns: 50 });
});

test('eight agents on one spot all get cards', () => {
  const cards = Array.from({ length: 8 }, (_, serial) => card(serial, 400, 300));
  expect(placeCards(cards, OPEN).size).toBe(8);
});

test('a card holds still while its agent strolls, and follows when it has gone far', () => {
  const first = placeCards([card(1, 400, 300)], OPEN);
  expect(placeCards([card(1, 380, 320)], OPEN, first)).toEqual(first);
  expect(placeCards([card(1, 60, 560)], OPEN, first)).not.toEqual(first);
});

test('a card keeps off what its agent points at', () => {
  const target = { x: 500, y: 220 };
  const rect = placeCards([card(1, 400, 300)], { ...OPEN, keepClear: [target] }).get(1)!;
  expect(contains(rect, target)).toBe(false);
});
