import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { repaint } from '../../overlay/shapes/paint.ts';
import { distance, type Point, type Size } from '../../overlay/shapes/rect.ts';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import type { Session } from '../model/session.ts';
import type { MapView } from './map-view.ts';

/** A pointer that moves further than this is dragging. */
const DRAG_PIXELS = 4;
const KEY_PIXELS = 60;
export const ZOOM_STEP = 1.5;

interface Props {
  readonly session: Session;
  readonly moment: MomentView;
  readonly map: MapView;
}

const pointOf = ({ offsetX, offsetY }: MouseEvent): Point => ({ x: offsetX, y: offsetY });

export function MapCanvas({ session, moment, map }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const press = useRef<{ at: Point; drags: boolean } | undefined>(undefined);
  const [size, setSize] = useState<Size>();
  const measure = (): void => {
    setSize({ width: canvas.current!.clientWidth, height: canvas.current!.clientHeight });
  };

  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(canvas.current!);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (!size?.width || !size.height) return;
    const context = canvas.current!.getContext('2d')!;
    return effect(() => {
      // The stylesheet gives the canvas black text in a light theme.
      const ground = getComputedStyle(context.canvas).color === 'rgb(0, 0, 0)' ? 'light' : 'dark';
      repaint(context, size, map.shapes(moment, size), ground);
    });
    // The effect tracks the signals that drawing reads. The camera and the filter are not among them.
  }, [map, moment, size, map.moves.value, session.list.condition.value]);

  const onPointerDown = (event: PointerEvent): void => {
    if (event.button > 1 || !event.isPrimary) return;
    canvas.current!.setPointerCapture(event.pointerId);
    press.current = { at: pointOf(event), drags: event.button === 1 };
  };
  const onPointerMove = (event: PointerEvent): void => {
    const at = pointOf(event);
    const from = event.isPrimary ? press.current : undefined;
    if (from && (from.drags || distance(from.at, at) > DRAG_PIXELS)) {
      map.pan(at.x - from.at.x, at.y - from.at.y);
      press.current = { at, drags: true };
    }
    const under = map.agentAt(at);
    canvas.current!.title = under === undefined ? '' : (moment.board(under)?.name ?? '');
  };
  const onPointerUp = (event: PointerEvent): void => {
    const serial = press.current?.drags === false ? map.agentAt(pointOf(event)) : undefined;
    if (serial !== undefined) session.selection.select(moment.board(serial));
  };
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    // A pinch on a touchpad arrives as a wheel with Control, in much smaller steps.
    map.zoom(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 400)), pointOf(event));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const act = {
      ArrowLeft: () => map.pan(KEY_PIXELS, 0),
      ArrowRight: () => map.pan(-KEY_PIXELS, 0),
      ArrowUp: () => map.pan(0, KEY_PIXELS),
      ArrowDown: () => map.pan(0, -KEY_PIXELS),
      '+': () => map.zoom(ZOOM_STEP),
      '=': () => map.zoom(ZOOM_STEP),
      '-': () => map.zoom(1 / ZOOM_STEP),
      '0': () => map.fit(),
    }[event.key];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    act();
  };

  return (
    <div class="map">
      <canvas
        ref={canvas}
        data-testid="map"
        tabIndex={0}
        role="application"
        aria-label="The agents from above. Arrow keys pan, plus and minus zoom, and 0 fits."
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={onPointerUp}
        onLostPointerCapture={() => (press.current = undefined)}
        onWheel={onWheel}
        onKeyDown={onKeyDown}
        onTransitionEnd={measure}
      />
    </div>
  );
}
