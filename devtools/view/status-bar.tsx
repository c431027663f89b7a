import type { JSX } from 'preact';
import type { ScheduleReport } from '../../runtime/history/moment-view.ts';
import { formatNumber } from '../../runtime/protocol/format-value.ts';
import { countOf, formatBytes, formatCount } from '../model/format-amount.ts';
import type { HistoryCap } from '../model/history-cap.ts';
import type { Session } from '../model/session.ts';
import { MemoryMenu } from './memory-menu.tsx';

export function StatusBar({ session, cap }: { session: Session; cap: HistoryCap }): JSX.Element {
  const { trace, recording } = session.game;
  const used = trace.latest.value ? trace.history.bytes : 0;
  return (
    <footer class="status-bar">
      <Figures session={session} />
      {recording ? (
        <span class="size">{formatBytes(used)}</span>
      ) : (
        <MemoryMenu cap={cap} used={used} />
      )}
    </footer>
  );
}

function Figures({ session }: { session: Session }): JSX.Element {
  const { game } = session;
  const { history } = game.trace;
  const moment = session.moment.value;
  const isLive = session.playhead.isLive.value;
  const latest = game.trace.latest.value;
  const thinned = history.thinned.at(-1);
  const state = game.recording
    ? 'Recording'
    : game.ended.value
      ? 'Ended'
      : game.status.value.paused
        ? 'Paused'
        : 'Live';
  return (
    <div class="figures">
      <span class="state" role="status" data-testid="connection" data-state={state}>
        {game.dropped.value ? 'Disconnected' : state}
      </span>
      {moment && (
        <>
          <span class={isLive ? undefined : 'warning'} data-testid="tick" data-tick={moment.tick}>
            {isLive ? 'Tick' : 'Viewing tick'} {formatCount(moment.tick)}
          </span>
          <span
            class="history"
            data-testid="history"
            title={history.gaps
              .map(({ from, to }) => `Ticks ${from} to ${to} were missed.`)
              .join('\n')}
          >
            Ticks {formatCount(history.firstTick)} to {formatCount(latest?.tick ?? 0)},{' '}
            {history.gaps.length === 0 ? (
              'no gaps'
            ) : (
              <span class="warning">{countOf(history.gaps.length, 'gap')}</span>
            )}
            {thinned && `, thinned up to ${formatCount(thinned.to)}`}
          </span>
          {moment.schedule && <Schedule {...moment.schedule} />}
          <span data-testid="event-count">{countOf(history.eventCount, 'event')}</span>
          {history.overhead !== undefined && !game.ended.value && (
            <span data-testid="overhead" title="An estimate, over the last 60 steps">
              Recording costs about {formatNumber(history.overhead)} ms a step
            </span>
          )}
        </>
      )}
    </div>
  );
}

function Schedule({ population, thought, overBudget, longestWait }: ScheduleReport): JSX.Element {
  return (
    <span data-testid="schedule" title="What the governor's budget bought on this tick">
      {formatCount(thought)} of {formatCount(population)} thought
      {longestWait > 1 && `, longest wait ${countOf(longestWait, 'tick')}`}
      {overBudget > 0 && <span class="warning">, {formatCount(overBudget)} over budget</span>}
    </span>
  );
}
