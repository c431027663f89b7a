import type { GameSource } from '../runtime/protocol/link.ts';
import { Display } from './display.ts';
import type { ToScreen } from './frame/lens.ts';
import type { LayerName } from './layers/layers.ts';
import { checkOverlayOptions, type OverlayOptions } from './options.ts';
import { measure, type CanvasGeometry } from './page/canvas-geometry.ts';
import { watchClicks, type ClickActions } from './page/clicks.ts';
import { download } from './page/download.ts';
import { FrameEnds } from './page/frame-ends.ts';
import { Keyboard, type KeyboardActions } from './page/keyboard.ts';
import { Sheet } from './page/sheet.ts';
import type { Project } from './projections.ts';
import { Saver } from './saver.ts';
import { SceneFeed } from './scene-feed.ts';
import type { Rect } from './shapes/rect.ts';

/** The agents' boards, drawn over a game's canvas. */
export interface Overlay {
  readonly visible: boolean;
  /** Shows or hides it, as the toggle key does. For a button on a touch screen. */
  toggle(this: void, visible?: boolean): void;
  toggleLayer(this: void, name: LayerName, on?: boolean): void;
  /** Selects the agent nearest the centre of the canvas. */
  pickCentre(this: void): void;
  /** Whether a click lands on an agent or its card, so that a game can tell one on open ground. */
  picks(this: void, event: MouseEvent): boolean;
  /** Marks this moment with a note and downloads the recording. Resolves to the file's name. */
  save(this: void, note?: string): Promise<string>;
  /** Paints now, in place of its own turn at the end of this frame. */
  draw(this: void): void;
  /** Removes it, with its listeners and its link to the game. */
  dispose(this: void): void;
}

/** How far from an agent a click still picks it, in pixels. */
function reachOf(event: MouseEvent): number {
  return (event as PointerEvent).pointerType === 'touch' ? 34 : 26;
}

/** A hot-reloaded module calls `createOverlay` again, and must not get a second overlay. */
const overlays = new WeakMap<HTMLCanvasElement, Overlay>();

/** Draws a game's agents over its canvas, in place of any overlay that the canvas had. */
export function createOverlay(source: GameSource, options: OverlayOptions): Overlay {
  checkOverlayOptions(options);
  const { canvas, project, key = '`' } = options;
  overlays.get(canvas)?.dispose();

  const feed = new SceneFeed(source);
  const saver = new Saver(feed, download);
  const display = new Display(feed, saver, options);
  const sheet = new Sheet(canvas);
  const frames = new FrameEnds(onFrameEnd);
  const life = new AbortController();
  let visible = false;
  let area: Rect | undefined;
  let drawnByGame = false;

  function render(): void {
    const geometry = measure(canvas);
    area = geometry?.visible;
    if (!geometry) return sheet.hide();
    const bounds = { ...geometry.visible, x: 0, y: 0 };
    const pointerLocked = document.pointerLockElement !== null;
    try {
      const circumstances = { keyLabel: keyboard?.label, pointerLocked };
      const shapes = display.shapes(toSheet(project, geometry), bounds, circumstances);
      sheet.show(shapes, geometry.visible);
    } catch (error) {
      toggle(false);
      console.error(
        'The Boardsight overlay has switched itself off, because drawing threw:',
        error,
      );
    }
  }

  function onFrameEnd(): void {
    if (!drawnByGame) render();
    drawnByGame = false;
  }

  function toggle(wanted?: unknown): void {
    // As a button's listener, this is given an event.
    visible = !life.signal.aborted && (typeof wanted === 'boolean' ? wanted : !visible);
    if (visible) {
      frames.start();
    } else {
      frames.stop();
      area = undefined;
      sheet.hide();
    }
  }

  const keyActions: KeyboardActions = {
    isVisible: () => visible,
    show: toggle,
    chord: (pressed) => display.press(pressed),
  };
  const clickActions: ClickActions = {
    area: () => area,
    buttonAt: (point) => display.buttonAt(point),
    press: (button) => display.press(button),
    click: (point, event) => display.click(point, reachOf(event), event.shiftKey),
  };
  const keyboard = key === null ? undefined : new Keyboard(key, keyActions, life.signal);
  watchClicks(canvas, clickActions, life.signal);

  const overlay: Overlay = {
    get visible() {
      return visible;
    },
    toggle,
    toggleLayer: (name, on) => display.toggleLayer(name, on),
    pickCentre: () => display.pickCentre(),
    picks(event) {
      const point = area && { x: event.clientX - area.x, y: event.clientY - area.y };
      return point !== undefined && display.picks(point, reachOf(event));
    },
    // As a button's listener, this is given an event.
    save: (note) => saver.save(typeof note === 'string' ? note : undefined),
    draw() {
      drawnByGame = visible;
      if (visible) render();
    },
    dispose() {
      if (life.signal.aborted) return;
      life.abort();
      toggle(false);
      feed.close();
      overlays.delete(canvas);
    },
  };
  overlays.set(canvas, overlay);
  toggle(options.visible ?? true);
  return overlay;
}

/** The sheet works in the window's pixels, so that text keeps its size however the game is scaled. */
function toSheet(project: Project, { corner, scale, visible, picture }: CanvasGeometry): ToScreen {
  // The game gets a point of its own, which it may change as three.js's `project` does.
  const copy = { x: 0, y: 0, z: 0 };
  return (point, out) => {
    copy.x = point.x;
    copy.y = point.y;
    copy.z = point.z;
    const inFront = project(copy, out, picture) !== false;
    out.x = corner.x - visible.x + out.x * scale.x;
    out.y = corner.y - visible.y + out.y * scale.y;
    return inFront;
  };
}
