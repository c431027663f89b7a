import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * Scrolls a list back to its top when its subject changes. Returns the list's scroll handler, by
 * which one that never moved is spared a layout.
 */
export function useRewind(subject: unknown): (event: Event) => void {
  const scrolled = useRef<Element | undefined>(undefined);
  useLayoutEffect(() => {
    if (scrolled.current) scrolled.current.scrollTop = 0;
    scrolled.current = undefined;
  }, [subject]);
  return ({ currentTarget }) => {
    const list = currentTarget as Element;
    scrolled.current = list.scrollTop > 0 ? list : undefined;
  };
}
