import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** Whether a row is scrolled into view, so that those which are not can leave out what is costly. */
export function useInView(row: RefObject<Element | null>, isAssumed = false): boolean {
  const [isInView, setInView] = useState(false);
  useLayoutEffect(() => {
    if (isAssumed) return undefined;
    const observer = new IntersectionObserver((seen) => setInView(seen.at(-1)!.isIntersecting));
    observer.observe(row.current!);
    return () => observer.disconnect();
  }, [isAssumed]);
  return isAssumed || isInView;
}
