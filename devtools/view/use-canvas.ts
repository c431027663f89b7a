import { effect } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState, type Inputs } from 'preact/hooks';

/** A canvas to paint on, in CSS pixels. */
export interface Sheet {
  readonly pen: CanvasRenderingContext2D;
  readonly width: number;
  readonly height: number;
  /** One of the panel's colours, such as `quiet` or `float`. */
  readonly colour: (name: string) => string;
}

/** Paints a canvas anew when its size, the theme, the inputs or a signal that `paint` reads change. */
export function useCanvas(
  paint: (sheet: Sheet) => void,
  inputs: Inputs,
): RefObject<HTMLCanvasElement | null> {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [sheet, setSheet] = useState<Sheet>();
  useLayoutEffect(() => {
    const element = canvas.current!;
    const colours = new Map<string, string>();
    const renew = (): void => setSheet(sheetOf(element, colours));
    const recolour = (): void => {
      colours.clear();
      renew();
    };
    const observer = new ResizeObserver(renew);
    observer.observe(element);
    // The stylesheet gives its outline's colour a transition, which tells of any change of theme.
    element.addEventListener('transitionend', recolour);
    return () => {
      observer.disconnect();
      element.removeEventListener('transitionend', recolour);
    };
  }, []);
  useLayoutEffect(() => {
    if (sheet === undefined || sheet.width === 0) return undefined;
    return effect(() => {
      const { pen, width, height } = sheet;
      pen.reset();
      pen.scale(pen.canvas.width / width, pen.canvas.height / height);
      pen.font = '11px Inter, system-ui, sans-serif';
      pen.textBaseline = 'middle';
      paint(sheet);
    });
  }, [sheet, ...inputs]);
  return canvas;
}

function sheetOf(canvas: HTMLCanvasElement, colours: Map<string, string>): Sheet {
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const colour = (name: string): string => {
    if (!colours.has(name)) {
      // A canvas knows neither variables nor light-dark(), so the element resolves them.
      canvas.style.color = `var(--${name})`;
      colours.set(name, getComputedStyle(canvas).color);
    }
    return colours.get(name)!;
  };
  return { pen: canvas.getContext('2d')!, width, height, colour };
}
