import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Games } from '../model/games.ts';

/** Lets the whole panel take dropped recordings, and says so while files are over it. */
export function DropZone({ games }: { games: Games }): JSX.Element {
  const veil = useRef<HTMLDivElement>(null);
  // Entering a child comes before leaving its parent, so the two are counted.
  const [depth, setDepth] = useState(0);
  useLayoutEffect(() => {
    const panel = veil.current!.closest<HTMLElement>('.panel')!;
    const listening = new AbortController();
    const on = (
      type: `drag${'enter' | 'over' | 'leave'}` | 'drop',
      act?: (data: DataTransfer) => void,
    ): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        // The game around a panel in the page may take drops of its own.
        event.stopPropagation();
        act?.(event.dataTransfer);
      };
      panel.addEventListener(type, listener, { signal: listening.signal });
    };
    on('dragenter', () => setDepth((count) => count + 1));
    on('dragleave', () => setDepth((count) => Math.max(0, count - 1)));
    on('dragover');
    on('drop', ({ files }) => {
      setDepth(0);
      void games.files.open([...files]);
    });
    return () => listening.abort();
  }, [games]);

  return (
    <div ref={veil} class={depth > 0 ? 'drop-zone over' : 'drop-zone'} data-testid="drop-zone">
      Drop a recording to open it
    </div>
  );
}
