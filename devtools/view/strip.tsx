import type { JSX } from 'preact';
import type { Inputs } from 'preact/hooks';
import { useRef } from 'preact/hooks';
import { formatCount } from '../model/format-amount.ts';
import { tickOf, type Scale } from '../model/lane-shapes.ts';
import type { Session } from '../model/session.ts';
import { paintGaps, paintThinned } from './paint-world.ts';
import { useCanvas, type Sheet } from './use-canvas.ts';

/** A press that moves less than this many pixels is a click. */
const SLOP = 3;

/** Where the pointer is: on the time axis, and on the strip. */
export interface Spot {
  readonly scale: Scale;
  readonly tick: number;
  readonly x: number;
  readonly y: number;
}

interface Press {
  readonly x: number;
  readonly pans: boolean;
  lastX: number;
  moved: boolean;
}

interface Props {
  readonly session: Session;
  readonly id: string;
  /** What `paint` depends on, besides signals. */
  readonly inputs: Inputs;
  readonly paint: (sheet: Sheet, scale: Scale) => void;
  readonly describe?: (spot: Spot) => string | undefined;
  readonly onPick?: (spot: Spot) => void;
  /** Whether the wheel scrolls here, so that zooming needs Ctrl. */
  readonly scrolls?: boolean;
}

/** A canvas along the time axis. It scrubs, pans and zooms, and is not painted for the playhead. */
export function Strip({
  session,
  id,
  inputs,
  paint,
  describe,
  onPick,
  scrolls,
}: Props): JSX.Element {
  const { timeline, playhead, game } = session;
  const { window } = timeline;
  const press = useRef<Press | undefined>(undefined);
  const canvas = useCanvas(
    (sheet) => {
      timeline.followWorld();
      const scale = { ...window.shown.value, width: sheet.width };
      paintThinned(sheet, scale, game.trace.history.thinned);
      paintGaps(sheet, scale, game.trace.history.gaps);
      paint(sheet, scale);
    },
    [session, ...inputs],
  );

  const spotOf = ({ clientX, clientY }: MouseEvent): Spot => {
    const { left, top, width } = canvas.current!.getBoundingClientRect();
    const scale = { ...window.shown.peek(), width };
    const x = clientX - left;
    return { scale, x, y: clientY - top, tick: Math.floor(tickOf(scale, x)) };
  };
  const scrub = ({ tick }: Spot): void => {
    const isBeyond = tick >= (window.isZoomed.peek() ? window.whole : window.shown).peek().to;
    if (isBeyond) playhead.goLive();
    else playhead.goToTick(tick);
  };

  const onPointerDown = (event: PointerEvent): void => {
    if (event.button > 1) return;
    const pans = event.button === 1 || event.shiftKey;
    press.current = { x: event.clientX, lastX: event.clientX, pans, moved: false };
    canvas.current!.setPointerCapture(event.pointerId);
    window.hold(true);
    if (!pans) scrub(spotOf(event));
  };
  const onPointerMove = (event: PointerEvent): void => {
    const spot = spotOf(event);
    const drag = press.current;
    if (drag === undefined) {
      const isGap = game.trace.history.gaps.some(
        ({ from, to }) => from <= spot.tick && spot.tick <= to,
      );
      const words = isGap ? 'Missed: the panel fell behind the game' : describe?.(spot);
      const mark = game.trace.history.near(spot.tick)?.thinned ? ' (thinned)' : '';
      canvas.current!.title = `Tick ${formatCount(spot.tick)}${mark}${words ? `\n${words}` : ''}`;
      return;
    }
    drag.moved ||= Math.abs(event.clientX - drag.x) >= SLOP;
    if (drag.pans) window.pan((drag.lastX - event.clientX) / spot.scale.width);
    else scrub(spot);
    drag.lastX = event.clientX;
  };
  const onPointerUp = (event: PointerEvent): void => {
    if (press.current?.moved === false && !press.current.pans) onPick?.(spotOf(event));
  };
  const onRelease = (): void => {
    press.current = undefined;
    window.hold(false);
  };
  const onWheel = (event: WheelEvent): void => {
    const { scale, x } = spotOf(event);
    const { deltaX, deltaY, shiftKey, ctrlKey, metaKey } = event;
    if (shiftKey || Math.abs(deltaX) > Math.abs(deltaY))
      window.pan((deltaX || deltaY) / scale.width);
    else if (ctrlKey || metaKey || !scrolls) window.zoom(2 ** (-deltaY / 240), tickOf(scale, x));
    else return;
    event.preventDefault();
  };

  return (
    <canvas
      ref={canvas}
      class="strip"
      data-testid={id}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
      onLostPointerCapture={onRelease}
      onWheel={onWheel}
    />
  );
}
