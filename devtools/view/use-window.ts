import {
  elementScroll,
  observeElementOffset,
  observeElementRect,
  Virtualizer,
} from '@tanstack/virtual-core';
import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** In CSS pixels, as `--row` is in the styles. */
export const ROW_HEIGHT = 22;

/** Works out which of a long list's rows are in view, and renders again when that changes. */
export function useWindow(
  scroller: RefObject<HTMLElement | null>,
  count: number,
): Virtualizer<HTMLElement, HTMLElement> {
  const [, redraw] = useState({});
  const options = {
    count,
    overscan: 6,
    estimateSize: () => ROW_HEIGHT,
    getScrollElement: () => scroller.current,
    scrollToFn: elementScroll,
    observeElementRect,
    observeElementOffset,
    onChange: () => redraw({}),
  };
  const [rows] = useState(() => new Virtualizer<HTMLElement, HTMLElement>(options));
  rows.setOptions(options);
  useLayoutEffect(() => rows._didMount(), [rows]);
  useLayoutEffect(() => rows._willUpdate());
  return rows;
}
