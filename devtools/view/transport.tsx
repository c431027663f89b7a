import type { JSX } from 'preact';
import type { Session } from '../model/session.ts';
import { Icon, type IconName } from './icon.tsx';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8];

interface ControlProps {
  readonly icon: IconName;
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
      <Icon name={icon} />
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
        icon={isPlaying ? 'stop' : 'resume'}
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
        icon="minus"
        label="Zoom out"
        hint="−"
        id="zoom-out"
        onClick={() => timeline.zoom(0.5)}
      />
      <Control icon="plus" label="Zoom in" hint="+" id="zoom-in" onClick={() => timeline.zoom(2)} />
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
