import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ABSENT } from '../../runtime/history/lanes.ts';
import { formatValue } from '../../runtime/protocol/format-value.ts';
import { isPlotted } from '../model/lane-shapes.ts';
import type { Session } from '../model/session.ts';
import type { Track } from '../model/timeline.ts';
import { paintFindings, paintLane } from './paint-lane.ts';
import { Strip, type Spot } from './strip.tsx';
import { Control } from './transport.tsx';
import { TypeBadge } from './type-badge.tsx';

interface Props {
  readonly session: Session;
  /** The lane that the keys act on. */
  readonly current: Track | undefined;
  readonly onChoose: (track: Track) => void;
}

export function LaneList({ session, current, onChoose }: Props): JSX.Element {
  const tracks = session.timeline.ordered.value;
  return (
    <div class="lanes" key={session.selection.serial.value} tabIndex={-1}>
      {tracks.map((track) => (
        <LaneRow
          key={track.id}
          session={session}
          track={track}
          isCurrent={track === current}
          onChoose={onChoose}
        />
      ))}
      {tracks.length === 0 && (
        <p class="quiet hint">Select an agent or a shared board to see its keys over time.</p>
      )}
    </div>
  );
}

interface RowProps extends Omit<Props, 'current'> {
  readonly track: Track;
  readonly isCurrent: boolean;
}

function LaneRow({ session, track, isCurrent, onChoose }: RowProps): JSX.Element {
  const { timeline } = session;
  const { key, board } = track;
  const row = useRef<HTMLDivElement>(null);
  const [isInView, setInView] = useState(false);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver((seen) => setInView(seen.at(-1)!.isIntersecting));
    observer.observe(row.current!);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (!isCurrent) return;
    // Not scrollIntoView, which would also scroll a page that the panel is mounted in.
    const { offsetTop, offsetHeight, parentElement: list } = row.current!;
    const least = offsetTop + offsetHeight - list!.clientHeight;
    list!.scrollTop = Math.min(offsetTop, Math.max(least, list!.scrollTop));
  }, [isCurrent]);

  const name = key?.name ?? 'doing';
  const pick = (): void => timeline.ask(track);
  return (
    <div
      ref={row}
      class={isPlotted(key) && track.lane.varies ? 'lane plotted' : 'lane'}
      data-testid="lane"
      data-lane={name}
      aria-current={isCurrent}
      onPointerDown={() => onChoose(track)}
    >
      <div class="gutter">
        {key && <TypeBadge type={key.type} />}
        <span
          class={key ? 'label code' : 'label'}
          title={[...board.scope, name].join(' › ')}
          onClick={pick}
        >
          {name}
          {board.role === 'variable' && <span class="quiet"> {board.scope.at(-1) ?? 'var'}</span>}
        </span>
        <Control
          icon="previousTick"
          label={`Previous change of ${name}`}
          hint="["
          id="previous-change"
          tabIndex={-1}
          onClick={() => timeline.stepChange(track, -1)}
        />
        <Control
          icon="nextTick"
          label={`Next change of ${name}`}
          hint="]"
          id="next-change"
          tabIndex={-1}
          onClick={() => timeline.stepChange(track, 1)}
        />
      </div>
      {isInView && (
        <Strip
          session={session}
          id="lane-strip"
          scrolls
          inputs={[track]}
          paint={(sheet, scale) => {
            paintLane(sheet, scale, track, (index) => wordsFor(session, track, index));
            paintFindings(sheet, scale, timeline.findingsOf(track));
          }}
          describe={(spot) => describe(session, track, spot)}
          onPick={({ tick }) => track.lane.valueAt(tick) !== ABSENT && pick()}
        />
      )}
    </div>
  );
}

function describe(session: Session, track: Track, { tick }: Spot): string | undefined {
  if (track.lane.valueAt(tick) === ABSENT) return undefined;
  const findings = session.timeline
    .findingsOf(track)
    .filter(({ from, to }) => from <= tick && tick <= to);
  const words = wordsFor(session, track, track.lane.indexAt(tick));
  return [words, ...findings.map(({ message }) => message)].join('\n');
}

function wordsFor({ game }: Session, { lane, key }: Track, index: number): string {
  const value = lane.values[index];
  if (value === ABSENT) return '';
  if (key === undefined) return (value as string | undefined) ?? 'nothing';
  if (key.type !== 'entity' || typeof value !== 'number') return formatValue(key.type, value);
  // By the name that it had then, since an entity that is gone may have none now.
  const { history } = game.trace;
  const then = history.at(Math.max(history.firstTick, lane.ticks[index]));
  return formatValue('entity', value, then?.nameOf(value) ?? history.latest()?.nameOf(value));
}
