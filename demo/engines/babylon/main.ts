import { ArcRotateCamera } from '@babylonjs/core/Cameras/arcRotateCamera.js';
import { Engine } from '@babylonjs/core/Engines/engine.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Scene } from '@babylonjs/core/scene.js';
import { inspect } from 'boardsight/debug';
import { babylonProjection, createOverlay } from 'boardsight/overlay';
import { createGlade } from '../glade/glade.ts';
import { NIGHT } from '../glade/scenery.ts';
import { main, publish, view } from '../page.ts';
import { modelGlade } from './models.ts';

const canvas = main.appendChild(document.createElement('canvas'));
canvas.style.cssText = 'width: 100%; height: 100%';
const engine = new Engine(canvas, true, {}, true);
new ResizeObserver(() => engine.resize()).observe(main);

const { ai, orbs } = createGlade('y');
const scene = new Scene(engine);
scene.clearColor = Color4.FromHexString(NIGHT);
const camera = new ArcRotateCamera('camera', 0, 0.95, 26, Vector3.Zero(), scene);
const meshes = modelGlade(scene, orbs);

// All that the debugger needs.
const inspector = inspect(ai, { name: 'Babylon.js glade' });
publish(createOverlay(inspector, { canvas, project: babylonProjection(scene) }), inspector);

engine.runRenderLoop(() => {
  ai.step(Math.min(0.1, engine.getDeltaTime() / 1000));
  orbs.forEach(({ position: { x, y, z } }, index) => meshes[index].position.set(x, y, z));
  camera.alpha = view.turn - Math.PI / 2;
  camera.radius = 26 / view.zoom;
  scene.render();
});
