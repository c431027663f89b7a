import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Viewport } from '@babylonjs/core/Maths/math.viewport.js';
import { Scene } from '@babylonjs/core/scene.js';
import fc from 'fast-check';
import { PerspectiveCamera } from 'three';
import { expect, onTestFinished, test } from 'vitest';
import {
  babylonProjection,
  phaserProjection,
  pixiProjection,
  threeProjection,
} from '../../overlay/index.ts';
import packageJson from '../../package.json' with { type: 'json' };
import { checkout } from '../support/checkout.ts';
import { run } from '../support/run.ts';
import { BOUNDS } from './scenes.ts';

const picture = { ...BOUNDS, pixelWidth: 800, pixelHeight: 600 };
const ORIGIN = { x: 0, y: 0, z: 0 };
const coordinate = fc.integer({ min: -60, max: 60 });
const point = fc.record({ x: coordinate, y: coordinate, z: coordinate });

function babylonScene(useRightHandedSystem = false): { scene: Scene; camera: FreeCamera } {
  const engine = new NullEngine();
  engine.getRenderWidth = () => 800;
  engine.getRenderHeight = () => 600;
  onTestFinished(() => engine.dispose());
  const scene = Object.assign(new Scene(engine), { useRightHandedSystem });
  const camera = new FreeCamera('eye', new Vector3(3.3, 10.1, 20.7), scene);
  camera.setTarget(Vector3.Zero());
  return { scene, camera };
}

test.each([false, true])('it agrees with Babylon.js, if right-handed is %s', (rightHanded) => {
  const { scene, camera } = babylonScene(rightHanded);
  scene.render();
  const property = fc.property(point, ({ x, y, z }) => {
    const world = new Vector3(x, y, z);
    const ahead = world.subtract(camera.position).dot(camera.position.negate()) > 0;
    const screen = camera.viewport.toGlobal(800, 600);
    const theirs = Vector3.Project(world, Matrix.Identity(), scene.getTransformMatrix(), screen);
    const out = { x: NaN, y: NaN };
    expect(babylonProjection(scene)(world, out, picture)).toBe(ahead);
    expect(out.x).toBeCloseTo(theirs.x, 0);
    expect(out.y).toBeCloseTo(theirs.y, 0);
  });
  fc.assert(property, { seed: 7 });
});

test('a Babylon.js viewport counts from the bottom of the canvas', () => {
  const { scene, camera } = babylonScene();
  camera.viewport = new Viewport(0.5, 0, 0.5, 0.5);
  scene.render();
  const out = { x: NaN, y: NaN };
  babylonProjection(camera)(ORIGIN, out, picture);
  expect(out).toEqual({ x: expect.closeTo(600), y: expect.closeTo(450) });
});

test('a scene with no camera shows nothing', () => {
  const { scene } = babylonScene();
  scene.activeCamera = null;
  const stopped = { cameras: { main: undefined } };
  for (const project of [babylonProjection(scene), phaserProjection(stopped)]) {
    expect(project(ORIGIN, { x: 0, y: 0 }, picture)).toBe(false);
  }
});

test('a function for the three.js camera follows a cut to another camera', () => {
  const [facing, turned] = [5, -5].map((z) => new PerspectiveCamera().translateZ(z));
  for (const one of [facing, turned]) one.updateMatrixWorld();
  let camera = facing;
  const project = threeProjection(() => camera);
  expect(project(ORIGIN, { x: 0, y: 0 }, picture)).toBe(true);
  camera = turned;
  expect(project(ORIGIN, { x: 0, y: 0 }, picture)).toBe(false);
});

test.each([threeProjection, babylonProjection, pixiProjection, phaserProjection])(
  '$name refuses the wrong object at once, and says what it needs',
  (projection) => {
    for (const wrong of [undefined, null, {}, 'camera']) {
      expect(() => projection(wrong as never)).toThrow(`${projection.name} needs a`);
    }
  },
);

test('the package depends on no engine', () => {
  const installed = JSON.stringify({ ...packageJson, devDependencies: {}, keywords: [] });
  expect(installed).not.toMatch(/three|pixi|phaser|babylon|"react/);
});

// Both versions declare one global namespace, so one program cannot hold the two.
test("the Phaser example also compiles against Phaser 3's types", async () => {
  expect(await run('npx tsc -p test/overlay/tsconfig.phaser-3.json', checkout)).toBe('');
});
