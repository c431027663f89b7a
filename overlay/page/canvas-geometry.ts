import type { Picture } from '../projections.ts';
import { intersect, type Point, type Rect, type Size } from '../shapes/rect.ts';

/** Where the game's canvas is in the window. */
export interface CanvasGeometry {
  /** The corner of its content, inside any border and padding. */
  readonly corner: Point;
  /** The window's pixels for each of the canvas's CSS pixels, which differ under a CSS transform. */
  readonly scale: Point;
  /** The part that is not scrolled or clipped away. */
  readonly visible: Rect;
  readonly picture: Picture;
}

/** Undefined if no part of the canvas can be seen. */
export function measure(canvas: HTMLCanvasElement): CanvasGeometry | undefined {
  const style = getComputedStyle(canvas);
  const outer = canvas.getBoundingClientRect();
  if (outer.width * outer.height === 0 || style.visibility === 'hidden') return undefined;

  const inset = (side: 'Left' | 'Right' | 'Top' | 'Bottom'): number =>
    parseFloat(style[`border${side}Width`]) + parseFloat(style[`padding${side}`]);
  const frame = { x: inset('Left') + inset('Right'), y: inset('Top') + inset('Bottom') };
  const framed = style.boxSizing === 'border-box';
  const width = parseFloat(style.width) - (framed ? frame.x : 0);
  const height = parseFloat(style.height) - (framed ? frame.y : 0);

  const scale = { x: outer.width / (width + frame.x), y: outer.height / (height + frame.y) };
  const corner = { x: outer.x + inset('Left') * scale.x, y: outer.y + inset('Top') * scale.y };
  const visible = clip(canvas, { ...corner, width: width * scale.x, height: height * scale.y });
  if (!(visible.width >= 1 && visible.height >= 1)) return undefined;
  return { corner, scale, visible, picture: pictureOf(canvas, { width, height }, style.objectFit) };
}

function pictureOf(canvas: HTMLCanvasElement, content: Size, fit: string): Picture {
  const ratios = [content.width / canvas.width, content.height / canvas.height];
  const zooms: Partial<Record<string, number>> = {
    contain: Math.min(...ratios),
    cover: Math.max(...ratios),
    none: 1,
    'scale-down': Math.min(1, ...ratios),
  };
  const width = canvas.width * (zooms[fit] ?? ratios[0]);
  const height = canvas.height * (zooms[fit] ?? ratios[1]);
  const corner = { x: (content.width - width) / 2, y: (content.height - height) / 2 };
  return { ...corner, width, height, pixelWidth: canvas.width, pixelHeight: canvas.height };
}

function clip(canvas: HTMLCanvasElement, content: Rect): Rect {
  const { body, scrollingElement, documentElement } = canvas.ownerDocument;
  const { clientWidth: width, clientHeight: height } = scrollingElement ?? documentElement;
  let visible = intersect(content, { x: 0, y: 0, width, height });
  // The body's overflow belongs to the window, whatever the size of the body's own box.
  for (let box = containerOf(canvas); box && box !== body; box = containerOf(box)) {
    const { overflow, display } = getComputedStyle(box);
    if (overflow === 'visible' || display === 'contents' || display === 'inline') continue;
    visible = intersect(visible, box.getBoundingClientRect());
  }
  return visible;
}

/** The next element out that can clip this one. */
function containerOf(element: Element): Element | null {
  const { position } = getComputedStyle(element);
  if (position === 'fixed') return null;
  if (position === 'absolute') return (element as HTMLElement).offsetParent;
  return element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host ?? null;
}
