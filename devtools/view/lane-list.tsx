import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { ABSENT } from '../../runtime/history/lanes.ts';
import { formatValue } from '../../runtime/protocol/format-value.ts';
import type { Session } from '../model/session.ts';
import type { Track } from '../model/timeline.ts';
import { Clipped } from './clipped.tsx';
import { paintFindings, paintLane } from './paint-lane.ts';
import { reveal } from './reveal.ts';
import { Strip, type Spot } from './strip.tsx';
import { Control } from './transport.tsx';
import { TypeBadge } from './type-badge.tsx';
import { useInView } from './use-in-view.ts';
import { useRewind } from './use-rewind.ts';

interface Props {
  readonly session: Session;
  /** The lane that the keys act on. */
  readonly current: Track | undefined;
  readonly onChoose: (id: string) => void;
}

export function LaneList({ session, current, onChoose }: Props): JSX.Element {
  const tracks = session.timeline.ordered.value;
  const onScroll = useRewind(session.selection.serial.value);
  return (
    <div class="lanes" tabIndex={0} role="group" aria-label="Lanes" onScroll={onScroll}>
      {/* By place, so that another agent's lanes take over the canvases that are there. */}
      {tracks.map((track, place) => (
        <LaneRow
          key={place}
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
  const isInView = useInView(row);
  useEffect(() => {
    if (isCurrent) reveal(row.current!);
  }, [isCurrent]);

  const name = key?.name ?? 'doing';
  const pick = (): void => timeline.ask(track);
  return (
    <div
      ref={row}
      class="lane"
      data-testid="lane"
      data-lane={name}
      aria-current={isCurrent}
      onPointerDown={() => onChoose(track.id)}
    >
      <div class="gutter">
        {key && <TypeBadge type={key.type} />}
        <span
          class={key ? 'label code' : 'label'}
          title={[...board.scope, name].join(' › ')}
          onClick={pick}
        >
          <Clipped text={name} />
          {board.role === 'variable' && <span class="quiet"> {board.scope.at(-1) ?? 'var'}</span>}
        </span>
        {isInView && (
          <>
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
          </>
        )}
      </div>
      {isInView && (
        <Strip
          session={session}
          id="lane-strip"
          scrolls
          inputs={[track]}
          paint={(sheet, scale) => {
            timeline.followLanes();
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
