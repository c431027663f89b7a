import type { JSX } from 'preact';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import type { BoardInfo } from '../../runtime/protocol/world-view.ts';
import type { Session } from '../model/session.ts';
import { Empty } from './empty.tsx';
import { Icon } from './icon.tsx';
import { KeyTable } from './key-table.tsx';
import { Troubles } from './troubles.tsx';

/** The selected board: who it is, its keys and variables, and what lately went wrong. */
export function BoardPane({ session }: { session: Session }): JSX.Element {
  const moment = session.moment.value;
  const board = session.board.value;
  const removed = session.selection.lastSeen.value;
  return (
    <section class="pane board" aria-label="Board" data-testid="board" data-name={board?.name}>
      {moment && board ? (
        <>
          <Title session={session} moment={moment} board={board} />
          <div class="scroller" key={board.serial}>
            <KeyTable session={session} moment={moment} board={board} />
            <Troubles session={session} moment={moment} serial={board.serial} />
          </div>
        </>
      ) : (
        <div class="scroller centred">
          {removed ? (
            <Empty title={`${removed.name} was removed`}>
              <p>The Events tab still has what led up to it.</p>
            </Empty>
          ) : (
            <Empty title="Select an agent">
              <p>
                Pick one in the list, or in the overlay on the game, to see its board and edit it.
              </p>
            </Empty>
          )}
        </div>
      )}
    </section>
  );
}

function Title({
  session,
  moment,
  board,
}: {
  session: Session;
  moment: MomentView;
  board: BoardInfo;
}): JSX.Element {
  const { game } = session;
  const { serial } = board;
  const isAgent = board.role === 'agent';
  const pinned = game.status.value.pinned.includes(serial);
  const running = isAgent ? moment.runningOf(board) : [];
  const actions = running.map(({ name }) => name);
  const doing = isAgent ? moment.doingOf(board) : undefined;
  if (doing !== undefined && !actions.includes(doing)) actions.push(doing);
  const since = running.length === actions.length ? running.at(-1)?.since : undefined;
  return (
    <div class="heading title">
      <h2 title={board.name} data-testid="board-name">
        {board.name}
      </h2>
      <span class="quiet">{isAgent ? `${board.kind} #${board.entity}` : 'shared board'}</span>
      <span class="running" data-testid="running" title={actions.join(' › ')}>
        {actions.join(' › ')}
        {since !== undefined && since < moment.tick && (
          <span class="quiet"> for {session.ageOf(since)}</span>
        )}
      </span>
      {isAgent && (
        <button
          data-testid="pin"
          title="Keep this agent's card in the overlay"
          aria-pressed={pinned}
          disabled={game.ended.value}
          onClick={() => game.send({ type: 'pin', serial, pinned: !pinned })}
        >
          <Icon name="pin" />
          Pin
        </button>
      )}
    </div>
  );
}
