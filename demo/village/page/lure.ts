import type { Overlay } from 'boardsight/overlay';
import type { Village } from '../create-village.ts';
import type { Camera } from '../draw/camera.ts';

/** A click waits this long, in case it is the first half of a double click. */
const DOUBLE_CLICK_MS = 350;
const DRAG_PIXELS = 5;

/** A click on open ground throws meat there, unless it is part of a drag, a walk or a pick. */
export function listenForLures(
  canvas: HTMLCanvasElement,
  camera: Camera,
  village: Village,
  overlay: Overlay,
): void {
  let pressed = { x: 0, y: 0 };
  let isDrag = false;
  let timer: number | undefined;

  canvas.addEventListener('pointerdown', ({ offsetX: x, offsetY: y }) => {
    pressed = { x, y };
    isDrag = false;
    clearTimeout(timer);
  });
  canvas.addEventListener('pointermove', ({ offsetX: x, offsetY: y }) => {
    isDrag ||= Math.hypot(x - pressed.x, y - pressed.y) > DRAG_PIXELS;
  });
  canvas.addEventListener('click', (event) => {
    if (isDrag || event.detail > 1 || overlay.picks(event)) return;
    const place = camera.placeAt(event.offsetX, event.offsetY);
    timer = window.setTimeout(() => village.lure(place), DOUBLE_CLICK_MS);
  });
}
