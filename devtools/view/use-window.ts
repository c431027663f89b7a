import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** In CSS pixels, as `--row` is in the styles. */
const ROW_HEIGHT = 22;

/** Rows beyond each edge, since a scroll is drawn before the panel hears of it. */
const SPARE_ROWS = 4;

export interface RowWindow {
  /** The indexes of the rows to render. */
  readonly indexes: readonly number[];
  /** For their parent, which stands in for the rest. */
  readonly style: Record<string, string>;
  /** How many rows fit. */
  readonly page: number;
  /** Scrolls as little as shows a row. */
  show(index: number): void;
}

/**
 * Works out which of a long list's rows are in view, and renders again when that changes. Rows of
 * one height need no measuring, which in a virtual-list library took a third of a frame.
 */
export function useWindow(scroller: RefObject<HTMLElement | null>, count: number): RowWindow {
  const [top, setTop] = useState(0);
  const [height, setHeight] = useState(0);
  useLayoutEffect(() => {
    const list = scroller.current!;
    const onScroll = (): void => setTop(list.scrollTop);
    const observer = new ResizeObserver(() => setHeight(list.clientHeight));
    observer.observe(list);
    list.addEventListener('scroll', onScroll);
    return () => {
      observer.disconnect();
      list.removeEventListener('scroll', onScroll);
    };
  }, []);

  const length = Math.min(count, Math.ceil(height / ROW_HEIGHT) + 1 + 2 * SPARE_ROWS);
  const first = Math.max(0, Math.min(Math.floor(top / ROW_HEIGHT) - SPARE_ROWS, count - length));
  return {
    indexes: Array.from({ length }, (_, offset) => first + offset),
    style: { height: `${count * ROW_HEIGHT}px`, paddingTop: `${first * ROW_HEIGHT}px` },
    page: Math.floor(height / ROW_HEIGHT),
    show(index) {
      const list = scroller.current!;
      const rowTop = index * ROW_HEIGHT;
      if (rowTop >= top && rowTop + ROW_HEIGHT <= top + height) return;
      const least = rowTop + ROW_HEIGHT - list.clientHeight;
      list.scrollTop = Math.min(rowTop, Math.max(least, list.scrollTop));
    },
  };
}
