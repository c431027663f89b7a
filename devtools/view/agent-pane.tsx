import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Session } from '../model/session.ts';
import { ColumnHeaders } from './agent-columns.tsx';
import { AgentRow, SharedRow } from './agent-row.tsx';
import { Empty } from './empty.tsx';
import { moveBy } from './key-moves.ts';
import { reveal } from './reveal.ts';
import { SearchPane } from './search-pane.tsx';
import { useWindow } from './use-window.ts';

export function AgentPane({ session }: { session: Session }): JSX.Element {
  const search = session.search.current.value;
  return search ? <SearchPane session={session} search={search} /> : <Agents session={session} />;
}

/** The agents, of which only those in view are rendered, with the shared boards below them. */
function Agents({ session }: { session: Session }): JSX.Element {
  const { list, selection } = session;
  const moment = session.moment.value;
  const agents = list.agents.value;
  const shared = list.shared.value;
  const selected = selection.serial.value;
  const { pinned } = session.game.status.value;
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useWindow(scroller, agents.length);

  // Only a new choice scrolls. A row that a live sort moves must not drag the view along.
  const hasBoard = session.board.value !== undefined;
  useEffect(() => {
    const index = agents.indexOf(selected ?? 0);
    if (index >= 0) rows.show(index);
    else if (shared.some(({ serial }) => serial === selected))
      reveal(scroller.current!.parentElement!.querySelector('.shared [aria-selected=true]')!);
  }, [selected, hasBoard, session.preferences.search.value]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const serials = [...agents, ...shared.map(({ serial }) => serial)];
    const to = moveBy(
      event.key,
      serials.indexOf(selection.serial.peek() ?? 0),
      serials.length,
      rows.page,
    );
    if (to !== undefined) selection.select(moment?.board(serials[to]));
    else if (event.key === 'Escape' && selected !== undefined) selection.select(undefined);
    else if (event.key === 'h' && !event.ctrlKey && !event.metaKey && selected !== undefined)
      session.game.toggleHold(selected);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  const isRendered =
    rows.indexes.some((index) => agents[index] === selected) ||
    shared.some(({ serial }) => serial === selected);
  const keys = list.columns.shown.value.length;
  return (
    <div class={keys > 0 ? 'pane agents keyed' : 'pane agents'} style={{ '--keys': keys }}>
      <div
        role="grid"
        aria-label="Agents"
        aria-rowcount={1 + agents.length + shared.length}
        aria-activedescendant={isRendered ? `board-${selected}` : undefined}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <ColumnHeaders session={session} />
        <div class="scroller" ref={scroller} role="rowgroup" tabIndex={0} data-testid="agent-rows">
          <div style={rows.style}>
            {moment &&
              rows.indexes.map((index) => (
                <AgentRow
                  key={index}
                  session={session}
                  board={moment.board(agents[index])!}
                  place={index + 2}
                  isSelected={agents[index] === selected}
                  isPinned={pinned.includes(agents[index])}
                />
              ))}
          </div>
          {moment && agents.length === 0 && (
            <div role="row" class="vacant">
              <div role="gridcell">
                {moment.agents.length === 0 ? (
                  <Empty title="No agents yet">
                    <p>
                      They appear when the game calls <code>ai.add</code>.
                    </p>
                  </Empty>
                ) : (
                  <Empty title="No agent matches">
                    <p>
                      {list.condition.value
                        ? 'The condition is true for nobody on this tick. Find in history shows when it was.'
                        : 'Search for a name, a kind, an action or an #id, or type a condition.'}
                    </p>
                  </Empty>
                )}
              </div>
            </div>
          )}
        </div>
        {shared.length > 0 && (
          <div
            class="shared"
            role="rowgroup"
            aria-label="Shared boards"
            tabIndex={shared.length > 1 ? 0 : -1}
          >
            {shared.map((board, index) => (
              <SharedRow
                key={board.serial}
                session={session}
                board={board}
                place={agents.length + index + 2}
                isSelected={board.serial === selected}
              />
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
