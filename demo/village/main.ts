import { inspect } from 'boardsight/debug';
import { createOverlay } from 'boardsight/overlay';
import { mountPanel } from 'boardsight/panel';
import { createVillage, type Village } from './create-village.ts';
import { Camera } from './draw/camera.ts';
import { Painter } from './draw/painter.ts';
import { runFrames } from './page/frame-loop.ts';
import { listenForGestures } from './page/gestures.ts';
import { listenForKeys } from './page/keyboard.ts';
import { listenForLures } from './page/lure.ts';
import { readSettings } from './page/settings.ts';
import { connectToolbar } from './page/toolbar.ts';
import { HAMLET } from './world/plan.ts';

declare global {
  interface Window {
    /** For the console, and for tests. */
    village: Village;
  }
}

const settings = readSettings(location.search);
const village = createVillage(settings);
window.village = village;
document.querySelector('#complaints')!.textContent = settings.complaints.join(' ');

const canvas = document.querySelector<HTMLCanvasElement>('#map')!;
const dock = document.querySelector<HTMLElement>('#dock')!;
const camera = new Camera();
const painter = new Painter(canvas, village, camera);

// All that the debugger needs. A real game would keep it out of its production build.
const inspector = inspect(village.ai, { name: 'village' });
inspector.track(village.player.entity);
const overlay = createOverlay(inspector, {
  canvas,
  project: camera.project,
  cards: 1,
  glyphs: ['hunger', 'alert'],
});
if (settings.panel) mountPanel(inspector, dock, { theme: 'dark' });
else dock.remove();

function paint(): void {
  camera.width = Math.max(1, canvas.clientWidth);
  camera.height = Math.max(1, canvas.clientHeight);
  const width = Math.ceil(camera.width * devicePixelRatio);
  const height = Math.ceil(camera.height * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  painter.paint();
}

paint();
camera.fit(HAMLET.width - 2, HAMLET.depth - 4);
listenForGestures(canvas, camera, village.player);
listenForLures(canvas, camera, village, overlay);
listenForKeys(canvas, village.player);
const refreshToolbar = connectToolbar(village, camera);

let walked = 0;
runFrames(village, () => {
  const { body } = village.player;
  if (body.walked !== walked) camera.keepInView(body.position);
  walked = body.walked;
  paint();
  overlay.draw();
  refreshToolbar();
});
