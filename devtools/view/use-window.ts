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
  // It reads the scroll offset, which takes a layout, so it is not called on every render.
  useLayoutEffect(() => rows._willUpdate(), [count]);
  return rows;
}

/** The size of a windowed list's content, of which only the rows in view are there. */
export function windowStyle(rows: Virtualizer<HTMLElement, HTMLElement>): Record<string, string> {
  const top = rows.getVirtualItems().at(0)?.start ?? 0;
  return { height: `${rows.getTotalSize()}px`, paddingTop: `${top}px` };
}

/** Scrolls to a row, unless it is already in view: the library takes several layouts over that. */
export function showRow(rows: Virtualizer<HTMLElement, HTMLElement>, index: number): void {
  const top = index * ROW_HEIGHT - (rows.scrollOffset ?? 0);
  if (top < 0 || top + ROW_HEIGHT > (rows.scrollRect?.height ?? 0)) rows.scrollToIndex(index);
}
