import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { countOf, formatCount } from '../model/format-amount.ts';
import { xOf } from '../model/lane-shapes.ts';
import type { Session } from '../model/session.ts';
import type { Marker } from '../model/timeline.ts';
import { runShortcut, timelineShortcuts, trackShortcuts } from './key-shortcuts.ts';
import { LaneList } from './lane-list.tsx';
import { MARKER_HEIGHT, paintActivity, paintMarkers, paintRuler } from './paint-world.ts';
import { Strip, type Spot } from './strip.tsx';
import { Control, Transport, ZoomControls } from './transport.tsx';

/** How many pixels from a marker still count as on it. */
const REACH = 6;
const MOST_IN_A_TIP = 6;

interface Props {
  readonly session: Session;
  /** Collapsed, it keeps the transport and the world's strip. */
  readonly isOpen: boolean;
  readonly onToggle: () => void;
}

export function TimelinePane({ session, isOpen, onToggle }: Props): JSX.Element {
  const { timeline, playhead } = session;
  const tracks = timeline.ordered.value;
  const [chosen, setChosen] = useState<string>();
  const current = tracks.find(({ id }) => id === chosen) ?? tracks.at(0);
  const asked = session.inquiry.pointedAt.value;
  useLayoutEffect(() => {
    const track = tracks.find(
      ({ board, key }) => board.serial === asked?.serial && key?.name === asked.key,
    );
    if (track !== undefined) setChosen(track.id);
  }, [asked]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const choose = (by: number): void =>
      setChosen((tracks[tracks.indexOf(current!) + by] ?? current)?.id);
    const ofTrack = trackShortcuts(session, current);
    const isOnButton = (event.target as Element).matches('button');
    runShortcut(event, {
      ...timelineShortcuts(session, event.shiftKey ? 10 : 1),
      ...ofTrack,
      ...(isOnButton ? {} : { ' ': () => playhead.togglePlay(), Enter: ofTrack.w }),
      ArrowUp: () => choose(-1),
      ArrowDown: () => choose(1),
    });
  };

  return (
    <section
      class={`timeline${isOpen ? ' open' : ''}${tracks.length === 0 ? ' vacant' : ''}`}
      aria-label="Timeline"
      data-testid="timeline"
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      <div class="lane world">
        <div class="gutter">
          <Control
            icon="lanes"
            pressed={isOpen}
            label="Lanes of the selected board"
            id="toggle-lanes"
            onClick={onToggle}
          />
          <Transport session={session} />
        </div>
        <WorldStrip session={session} />
      </div>
      {isOpen && (
        <>
          <div class="lane ruler">
            <div class="gutter">
              <ZoomControls session={session} />
            </div>
            <Strip session={session} id="ruler" inputs={[]} paint={paintRuler} />
          </div>
          <LaneList session={session} current={current} onChoose={setChosen} />
        </>
      )}
      <Needle session={session} />
    </section>
  );
}

function WorldStrip({ session }: { session: Session }): JSX.Element {
  const { timeline } = session;
  const markersAt = ({ scale, x, y }: Spot): Marker[] => {
    const distance = ({ tick }: Marker): number => Math.abs(xOf(scale, tick + 0.5) - x);
    const near = timeline.markers
      .peek()
      .filter((one) => y <= MARKER_HEIGHT && distance(one) <= REACH);
    return near.sort((one, other) => distance(one) - distance(other));
  };
  const describe = (spot: Spot): string | undefined => {
    const texts = markersAt(spot).map(({ text }) => text);
    const more = texts.splice(MOST_IN_A_TIP).length;
    if (texts.length > 0)
      return texts.join('\n') + (more > 0 ? `\nand ${formatCount(more)} more` : '');
    const count = timeline.world.valueAt(spot.tick);
    return typeof count === 'number' ? `${countOf(count, 'change')} in the whole game` : undefined;
  };
  return (
    <Strip
      session={session}
      id="world-strip"
      inputs={[]}
      paint={(sheet, scale) => {
        paintActivity(sheet, scale, timeline.world);
        paintMarkers(sheet, scale, timeline.markers.value);
      }}
      describe={describe}
      onPick={(spot) => {
        const marker = markersAt(spot).at(0);
        if (marker !== undefined) timeline.goTo(marker);
      }}
    />
  );
}

/** An element of its own, so that scrubbing paints no canvas. */
function Needle({ session: { playhead, timeline } }: { session: Session }): JSX.Element {
  const tick = playhead.moment.value?.tick ?? 0;
  const isLive = playhead.isLive.value;
  const whole = timeline.window.whole.value;
  const shown = timeline.window.shown.value;
  const share = xOf({ ...shown, width: 1 }, tick + 0.5);
  return (
    <div class="rail">
      <div>
        <div
          class={`needle${isLive ? ' live' : ''}${share < 0 || share > 1 ? ' away' : ''}`}
          role="slider"
          tabIndex={0}
          aria-label="Playhead"
          aria-valuemin={whole.from}
          aria-valuemax={whole.to - 1}
          aria-valuenow={tick}
          aria-valuetext={isLive ? 'Live' : `Tick ${tick}`}
          data-testid="playhead"
          data-from={shown.from}
          data-to={shown.to}
          style={{ left: `${Math.min(1, Math.max(0, share)) * 100}%` }}
        />
      </div>
    </div>
  );
}
