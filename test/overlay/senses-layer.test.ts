import { describe, expect, test } from 'vitest';
import { sensesLayer } from '../../overlay/layers/senses-layer.ts';
import { DASHED, DOTTED } from '../../overlay/shapes/palette.ts';
import { distance } from '../../overlay/shapes/rect.ts';
import type { SceneDetail } from '../../runtime/protocol/scene.ts';
import { vector3 } from '../../runtime/values/vector.ts';
import { only, sceneOf, shapesOf, wordsOf } from './scenes.ts';

describe.each(['y', 'z'] as const)('with %s up', (up) => {
  const ground = (x: number, across: number) =>
    up === 'y' ? vector3(x, 7, across) : vector3(x, across, 7);
  const eye = { x: 400, y: 300 };
  const link = { entity: 5, name: 'wolf', position: ground(420, 390), gone: false };
  const detail = (schema: string, fields: SceneDetail['fields'], linked = true): SceneDetail => ({
    schema,
    fields,
    subject: 5,
    subjectIsEntity: linked,
    link: linked ? link : undefined,
  });
  const draw = (details: SceneDetail[], facing = ground(0, 3)) =>
    shapesOf(sceneOf([{ at: ground(eye.x, eye.y), facing, details }], { up }), {
      layers: [sensesLayer],
      toScreen(point, out) {
        out.x = point.x;
        out.y = up === 'y' ? point.z : point.y;
      },
    });
  const ranges = { noticeRadius: 100, loseRadius: 150, coneDegrees: 90, hearingRadius: 200 };
  const percept = (sense: string, state: string) => ({
    sense,
    state,
    ...ground(300, 350),
    time: 7.5,
  });

  test('the cone spans its angle about the facing, out to the radius to notice', () => {
    const cone = only('path', draw([detail('senses', ranges)])).find(({ fill }) => fill)!;
    const rim = cone.points.filter((point) => distance(point, eye) > 0);
    const angles = rim.map(({ x, y }) => (Math.atan2(y - eye.y, x - eye.x) * 180) / Math.PI);
    expect(Math.min(...angles)).toBeCloseTo(45);
    expect(Math.max(...angles)).toBeCloseTo(135);
    for (const point of rim) expect(distance(point, eye)).toBeCloseTo(100);
  });

  test('the radius to lose is dashed and that of hearing is dotted', () => {
    const paths = only('path', draw([detail('senses', ranges)]));
    const radiusOf = (pattern: unknown) =>
      distance(paths.find(({ dash }) => dash === pattern)!.points[3], eye);
    expect(radiusOf(DASHED)).toBeCloseTo(150);
    expect(radiusOf(DOTTED)).toBeCloseTo(200);
  });

  test('an agent that faces no way along the ground sees all round', () => {
    const cone = only('path', draw([detail('senses', ranges)], ground(0, 0)))[0];
    expect(Math.min(...cone.points.map(({ y }) => y))).toBeCloseTo(200);
  });

  test('a thing in sight is marked where it is now', () => {
    const shapes = draw([detail('percept', percept('sight', 'perceived'))]);
    expect(only('box', shapes)[0]).toMatchObject({ x: 411, y: 381, width: 18 });
    expect(wordsOf(shapes)).toEqual(['sees wolf']);
  });

  test('a memory is marked where the thing last was, with its age', () => {
    const shapes = draw([detail('percept', percept('sight', 'remembered'))]);
    expect(only('box', shapes)[0]).toMatchObject({ x: 295, y: 345, width: 10 });
    expect(wordsOf(shapes)).toEqual(['saw wolf 2.5 s ago']);
  });

  test('a noise that no entity made is a ring', () => {
    const shapes = draw([detail('noise', percept('hearing', 'perceived'), false)]);
    expect(only('circle', shapes)[0]).toMatchObject({ x: 300, y: 350 });
    expect(wordsOf(shapes)).toEqual(['hears a noise']);
  });

  test('a tracked entity that is not seen says why', () => {
    expect(wordsOf(draw([detail('verdict', { verdict: 'blocked' })]))).toEqual(['wolf: blocked']);
  });
});
