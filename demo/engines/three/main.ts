import { inspect } from 'boardsight/debug';
import { createOverlay, threeProjection } from 'boardsight/overlay';
import * as THREE from 'three';
import { createGlade } from '../glade/glade.ts';
import { NIGHT } from '../glade/scenery.ts';
import { main, publish } from '../page.ts';
import { aim, modelGlade } from './models.ts';

const { ai, orbs } = createGlade('y');
const models = modelGlade(orbs);
const scene = new THREE.Scene().add(models.group);
scene.background = new THREE.Color(NIGHT);
const camera = new THREE.PerspectiveCamera(45);
const renderer = new THREE.WebGLRenderer({ antialias: true });
main.append(renderer.domElement);

new ResizeObserver(() => {
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(main.clientWidth, main.clientHeight);
  camera.aspect = main.clientWidth / main.clientHeight;
  camera.updateProjectionMatrix();
}).observe(main);

// All that the debugger needs.
const inspector = inspect(ai, { name: 'three.js glade' });
const project = threeProjection(camera);
publish(createOverlay(inspector, { canvas: renderer.domElement, project }), inspector);

const timer = new THREE.Timer();
renderer.setAnimationLoop(() => {
  ai.step(Math.min(0.1, timer.update().getDelta()));
  models.update();
  aim(camera);
  renderer.render(scene, camera);
});
