import type { Inspector } from 'boardsight/debug';
import type { Overlay } from 'boardsight/overlay';
import './page.css';

declare global {
  interface Window {
    /** For the console, and for tests. */
    example?: { overlay: Overlay; inspector: Inspector; view: typeof view };
  }
}

const PAGES = {
  Village: '../../',
  'three.js': '../three/',
  'react-three-fiber': '../fiber/',
  'Babylon.js': '../babylon/',
  PixiJS: '../pixi/',
  Phaser: '../phaser/',
};

/** The element that an example fills. */
export const main = document.querySelector('main')!;

/** How the user has moved the camera. Each example applies it with its own engine. */
export const view = { turn: 0, zoom: 1 };

export function publish(overlay: Overlay, inspector: Inspector): void {
  window.example = { overlay, inspector, view };
}

const nav = document.createElement('nav');
for (const [textContent, href] of Object.entries(PAGES)) {
  const link = Object.assign(document.createElement('a'), { textContent, href });
  if (link.pathname === location.pathname) link.ariaCurrent = 'page';
  nav.append(link);
}
const hint = document.createElement('span');
hint.textContent = 'Click an agent · drag to turn · scroll to zoom';
nav.append(hint);
main.before(nav);

main.addEventListener('pointermove', ({ buttons, movementX }) => {
  if (buttons) view.turn -= movementX / 200;
});
main.addEventListener('wheel', (event) => {
  event.preventDefault();
  view.zoom = Math.max(0.7, Math.min(5, view.zoom * Math.exp(-event.deltaY / 600)));
});
