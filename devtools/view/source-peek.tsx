import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { FoundLine } from './source-host.ts';

const LINES_AROUND = 6;
/** Only a minified script has longer lines, and one of those would fill the window. */
const LONGEST_LINE = 400;

interface Props {
  readonly line: FoundLine;
  readonly onClose: () => void;
}

/** The code around a line, for where the browser's Sources cannot be opened. */
export function SourcePeek({ line: { source, text }, onClose }: Props): JSX.Element {
  const popover = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    popover.current!.showPopover();
    popover.current!.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
  }, []);
  const first = Math.max(1, source.line - LINES_AROUND);
  const lines = text?.split(/\r?\n/, source.line + LINES_AROUND).slice(first - 1);
  return (
    <div
      ref={popover}
      popover="auto"
      class="peek"
      role="dialog"
      aria-label="Source"
      data-testid="peek"
      onToggle={({ newState }) => newState === 'closed' && onClose()}
      // DevTools would open its drawer.
      onKeyDown={(event) => event.key === 'Escape' && event.stopPropagation()}
      onClick={(event) => event.stopPropagation()}
    >
      <header>
        <code>
          {source.url.replace(/^\w+:\/\/[^/]*\/(@fs(?=\/))?|\?.*/g, '')}:{source.line}:
          {source.column}
        </code>
        <button autofocus onClick={onClose}>
          Close
        </button>
      </header>
      {lines ? (
        <ol start={first}>
          {lines.map((code, index) => (
            <li aria-current={first + index === source.line}>
              {code.slice(0, LONGEST_LINE)}
              {code.length > LONGEST_LINE && '…'}
            </li>
          ))}
        </ol>
      ) : (
        <p class="quiet">The source map does not hold this file's text.</p>
      )}
    </div>
  );
}
