import type { JSX } from 'preact';

const NUDGES: Record<string, number | undefined> = {
  ArrowLeft: -0.02,
  ArrowUp: -0.02,
  ArrowRight: 0.02,
  ArrowDown: 0.02,
};

interface Props {
  readonly label: string;
  readonly stacked: boolean;
  /** Its place across the parent, from 0 to 1. */
  readonly at: number;
  readonly within: readonly [number, number];
  readonly onMove: (at: number) => void;
}

/** The line between two panes, moved by dragging or with the arrow keys. */
export function Splitter({
  label,
  stacked,
  at,
  within: [least, most],
  onMove,
}: Props): JSX.Element {
  const move = (to: number): void => onMove(Math.min(most, Math.max(least, to)));
  return (
    <div
      class="splitter"
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={stacked ? 'horizontal' : 'vertical'}
      aria-valuenow={Math.round(at * 100)}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientX, clientY }) => {
        if (!currentTarget.hasPointerCapture(pointerId)) return;
        const { left, top, width, height } = currentTarget.parentElement!.getBoundingClientRect();
        move(stacked ? (clientY - top) / height : (clientX - left) / width);
      }}
      onKeyDown={(event) => {
        const nudge = NUDGES[event.key];
        if (nudge === undefined) return;
        event.preventDefault();
        move(at + nudge);
      }}
    />
  );
}
