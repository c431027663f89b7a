import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { AgentSpan } from '../../runtime/history/find.ts';
import { countOf, formatCount } from '../model/format-amount.ts';
import type { Search } from '../model/history-search.ts';
import type { Session } from '../model/session.ts';
import { Clipped } from './clipped.tsx';
import { Empty } from './empty.tsx';
import { Icon } from './icon.tsx';
import { moveBy } from './key-moves.ts';
import { useWindow } from './use-window.ts';

/** A search of the history. It takes the list's place, so the board and the tabs stay in sight. */
export function SearchPane({ session, search }: { session: Session; search: Search }): JSX.Element {
  const { job, condition } = search;
  const spans = job.result.value;
  const ticks = `ticks ${formatCount(search.from)} to ${formatCount(search.to)}`;
  return (
    <div class="pane agents results">
      <div class="heading title" title={`${condition.text}, in ${ticks}`}>
        <h2 data-testid="result-count">{spans ? countOf(spans.length, 'result') : 'Searching'}</h2>
        <code class="running">{condition.text}</code>
        <button
          data-testid="close-search"
          aria-label="Back to the agents"
          title="Back to the agents"
          onClick={() => session.search.close()}
        >
          <Icon name="clear" />
        </button>
      </div>
      {job.error.value !== undefined ? (
        <Empty title="The search failed">
          <p role="alert">{job.error.value}</p>
        </Empty>
      ) : spans === undefined ? (
        <Empty title={`Searching ${ticks}`}>
          <progress aria-label="Searching" value={job.progress.value} />
          <button class="outlined" onClick={() => session.search.close()}>
            Cancel
          </button>
        </Empty>
      ) : spans.length === 0 ? (
        <Empty title="It was never true">
          <p>
            No agent matched as any of {ticks} ended
            {session.game.trace.history.gaps.length > 0 && ', leaving out those that were missed'}.
          </p>
        </Empty>
      ) : (
        <Results session={session} spans={spans} />
      )}
    </div>
  );
}

function Results({
  session,
  spans,
}: {
  session: Session;
  spans: readonly AgentSpan[];
}): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useWindow(scroller, spans.length);
  const [chosen, setChosen] = useState<AgentSpan>();
  const { history, latest } = session.game.trace;
  const firstTick = latest.value ? history.firstTick : 0;

  const jump = (span: AgentSpan): void => {
    setChosen(span);
    if (span.to < history.firstTick) return;
    session.playhead.goToTick(span.from, 1);
    session.selection.select(session.moment.peek()?.board(span.serial));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const to = moveBy(event.key, chosen ? spans.indexOf(chosen) : -1, spans.length, rows.page);
    if (to !== undefined) {
      jump(spans[to]);
      rows.show(to);
    } else if (event.key === 'Escape') session.search.close();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  return (
    <div
      role="grid"
      aria-label="Results"
      aria-rowcount={spans.length}
      aria-activedescendant={
        rows.indexes.some((index) => spans[index] === chosen) ? 'chosen-result' : undefined
      }
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div class="scroller" ref={scroller} role="rowgroup" tabIndex={0}>
        <div style={rows.style}>
          {rows.indexes.map((index) => {
            const span = spans[index];
            return (
              <div
                key={index}
                role="row"
                id={span === chosen ? 'chosen-result' : undefined}
                aria-rowindex={index + 1}
                aria-selected={span === chosen}
                data-testid="result"
                data-tick={span.from}
                onClick={() => jump(span)}
              >
                <div role="gridcell" title={span.name}>
                  <Clipped text={span.name} />
                </div>
                <div role="gridcell" class="number">
                  tick {formatCount(span.from)}
                </div>
                <div role="gridcell" class="number quiet">
                  {span.to < firstTick
                    ? 'no longer held'
                    : `for ${countOf(span.to - span.from + 1, 'tick')}`}
                </div>
              </div>
            );
          })}
        </div>
      </div>
    </div>
  );
}
