import { contains, distance, grow, type Point, type Rect } from '../shapes/rect.ts';

/** Points are in pixels from the corner of the area. */
export interface ClickActions {
  /** The part of the window that the overlay covers, if it shows. */
  area(): Rect | undefined;
  buttonAt(point: Point): string | undefined;
  press(button: string): void;
  click(point: Point, event: PointerEvent): void;
}

/** A pointer that moves further than this is dragging, which is the game's business. */
const DRAG_PIXELS = 5;

/** The other events of one press. A game may listen to any of them. */
const ECHOES = ['mousedown', 'mouseup', 'click', 'dblclick', 'touchstart', 'touchend'] as const;

/** Watches clicks on the game's canvas. Only a press on a button is kept from the game. */
export function watchClicks(canvas: Element, actions: ClickActions, signal: AbortSignal): void {
  const options = { capture: true, passive: false, signal };
  let press: { id: number; at: Point; button: string | undefined } | undefined;

  const locate = (event: PointerEvent): Point | undefined => {
    const area = actions.area();
    const at = { x: event.clientX, y: event.clientY };
    // Under pointer lock there is no cursor, and events keep the place where it last was.
    if (!area || document.pointerLockElement || !contains(area, at)) return undefined;
    if (!landsOnGame(event, canvas, area)) return undefined;
    return { x: at.x - area.x, y: at.y - area.y };
  };
  const keepFromGame = (event: Event): void => {
    // A click that was made from the keyboard is no part of a press.
    if (press?.button === undefined || (event.type === 'click' && !(event as UIEvent).detail))
      return;
    event.stopImmediatePropagation();
    event.preventDefault();
  };

  const down = (event: PointerEvent): void => {
    const at = event.button === 0 ? locate(event) : undefined;
    const button = at && event.isPrimary ? actions.buttonAt(at) : undefined;
    press = at && { id: event.pointerId, at, button };
    keepFromGame(event);
  };
  const up = (event: PointerEvent): void => {
    if (press?.id !== event.pointerId) return;
    keepFromGame(event);
    const at = locate(event);
    if (!at) return;
    if (press.button === undefined) {
      if (distance(at, press.at) <= DRAG_PIXELS) actions.click(at, event);
    } else if (actions.buttonAt(at) === press.button) {
      actions.press(press.button);
    }
  };
  addEventListener('pointerdown', down, options);
  addEventListener('pointerup', up, options);
  for (const type of ECHOES) addEventListener(type, keepFromGame, options);
}

/** True on the canvas, or on an element that spans it, as a game's layer for input does. */
function landsOnGame(event: Event, canvas: Element, area: Rect): boolean {
  const [target] = event.composedPath();
  if (target === canvas) return true;
  if (!(target instanceof Element)) return false;
  const span = grow(target.getBoundingClientRect(), 1);
  const farCorner = { x: area.x + area.width, y: area.y + area.height };
  return contains(span, area) && contains(span, farCorner);
}
