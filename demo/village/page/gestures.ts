import type { Camera } from '../draw/camera.ts';
import type { Player } from '../world/player.ts';

/** Dragging pans, the wheel and a pinch zoom, and a double click sends the player there. */
export function listenForGestures(canvas: HTMLCanvasElement, camera: Camera, player: Player): void {
  const pointers = new Map<number, { x: number; y: number }>();

  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, { x: event.offsetX, y: event.offsetY });
  });
  canvas.addEventListener('lostpointercapture', (event) => pointers.delete(event.pointerId));
  canvas.addEventListener('pointermove', ({ pointerId, offsetX: x, offsetY: y }) => {
    const last = pointers.get(pointerId);
    if (last === undefined) return;
    const other = [...pointers.values()].find((pointer) => pointer !== last);
    if (other === undefined) {
      camera.pan(x - last.x, y - last.y);
    } else {
      const before = Math.hypot(last.x - other.x, last.y - other.y);
      const after = Math.hypot(x - other.x, y - other.y);
      if (before > 0) camera.zoomAt(other.x, other.y, after / before);
    }
    pointers.set(pointerId, { x, y });
  });
  canvas.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      camera.zoomAt(event.offsetX, event.offsetY, Math.exp(-event.deltaY / 500));
    },
    { passive: false },
  );
  canvas.addEventListener('dblclick', (event) => {
    player.walkTo(camera.placeAt(event.offsetX, event.offsetY));
  });
}
