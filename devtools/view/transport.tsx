import type { JSX } from 'preact';
import type { Session } from '../model/session.ts';

const PATHS = {
  lanes: 'M1 1.5h7v2H1zM4 5h7v2H4zM1 8.5h5v2H1z',
  previousTick: 'M8 1.5 3.5 6 8 10.5l1-1L5.5 6 9 2.5z',
  nextTick: 'M4 1.5 8.5 6 4 10.5l-1-1L6.5 6 3 2.5z',
  previousEvent: 'M10 1.5 5.5 6l4.5 4.5 1-1L7.5 6 11 2.5zM2.5 4a2 2 0 1 0 0 4 2 2 0 0 0 0-4z',
  nextEvent: 'M2 1.5 6.5 6 2 10.5l-1-1L4.5 6 1 2.5zM9.5 4a2 2 0 1 0 0 4 2 2 0 0 0 0-4z',
  play: 'M2.5 1.2 10.5 6l-8 4.8z',
  stop: 'M2 2h8v8H2z',
  out: 'M2 5.3h8v1.4H2z',
  in: 'M2 5.3h3.3V2h1.4v3.3H10v1.4H6.7V10H5.3V6.7H2z',
};

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8];

interface ControlProps {
  readonly icon: keyof typeof PATHS;
  readonly label: string;
  readonly hint?: string;
  readonly id: string;
  readonly tabIndex?: number;
  readonly pressed?: boolean;
  readonly onClick: () => void;
}

/** A button of the timeline. The hint names the key that does the same. */
export function Control({
  icon,
  label,
  hint,
  id,
  tabIndex,
  pressed,
  onClick,
}: ControlProps): JSX.Element {
  return (
    <button
      class="control"
      aria-label={label}
      title={hint ? `${label} (${hint})` : label}
      data-testid={id}
      tabIndex={tabIndex}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <svg class="icon" viewBox="0 0 12 12" aria-hidden="true">
        <path d={PATHS[icon]} />
      </svg>
    </button>
  );
}

export function Transport({ session }: { session: Session }): JSX.Element {
  const { playhead } = session;
  const isPlaying = playhead.isPlaying.value;
  const whose = session.selection.lastSeen.value?.name ?? 'the game';
  return (
    <>
      <Control
        icon="previousEvent"
        label={`Previous event of ${whose}`}
        hint="<"
        id="previous-event"
        onClick={() => session.stepEvent(-1)}
      />
      <Control
        icon="previousTick"
        label="Previous tick"
        hint=","
        id="previous-tick"
        onClick={() => playhead.stepTicks(-1)}
      />
      <Control
        icon={isPlaying ? 'stop' : 'play'}
        label={isPlaying ? 'Stop playing back' : 'Play back'}
        hint="Space"
        id="play"
        onClick={() => playhead.togglePlay()}
      />
      <Control
        icon="nextTick"
        label="Next tick"
        hint="."
        id="next-tick"
        onClick={() => playhead.stepTicks(1)}
      />
      <Control
        icon="nextEvent"
        label={`Next event of ${whose}`}
        hint=">"
        id="next-event"
        onClick={() => session.stepEvent(1)}
      />
    </>
  );
}

export function ZoomControls({ session }: { session: Session }): JSX.Element {
  const { timeline, playhead } = session;
  return (
    <>
      <Control
        icon="out"
        label="Zoom out"
        hint="−"
        id="zoom-out"
        onClick={() => timeline.zoom(0.5)}
      />
      <Control icon="in" label="Zoom in" hint="+" id="zoom-in" onClick={() => timeline.zoom(2)} />
      <button
        class="fit"
        title="Show the whole history (0)"
        data-testid="fit"
        disabled={!timeline.window.isZoomed.value}
        onClick={() => timeline.window.fit()}
      >
        Fit
      </button>
      <select
        aria-label="Playback speed"
        title="Playback speed"
        value={playhead.speed.value}
        onChange={({ currentTarget }) => (playhead.speed.value = Number(currentTarget.value))}
      >
        {SPEEDS.map((speed) => (
          <option value={speed}>{speed}×</option>
        ))}
      </select>
    </>
  );
}
