import type { JSX } from 'preact';
import type { Life } from '../../runtime/history/lanes-board.ts';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import { isolated } from '../../runtime/protocol/isolated.ts';
import type { BoardInfo } from '../../runtime/protocol/world-view.ts';
import { formatCount } from '../model/format-amount.ts';
import type { Session } from '../model/session.ts';
import { Clipped } from './clipped.tsx';
import { Empty } from './empty.tsx';
import { Icon } from './icon.tsx';
import { KeyTable } from './key-table.tsx';
import { Troubles } from './troubles.tsx';
import { useRewind } from './use-rewind.ts';

/** The selected board: who it is, its keys and variables, and what lately went wrong. */
export function BoardPane({ session }: { session: Session }): JSX.Element {
  const moment = session.moment.value;
  const board = session.board.value;
  const life = session.timeline.life.value;
  const missing = life?.boards[0] ?? session.selection.lastSeen.value;
  // Agents of one kind are compared key by key, so the place is kept from one to the next.
  const onScroll = useRewind(board?.role === 'agent' ? board.kind : board?.serial);
  return (
    <section class="pane board" aria-label="Board" data-testid="board" data-name={board?.name}>
      {moment && board ? (
        <>
          <Title session={session} moment={moment} board={board} />
          <div class="scroller" onScroll={onScroll}>
            <KeyTable session={session} moment={moment} board={board} />
            <Troubles session={session} moment={moment} serial={board.serial} />
          </div>
          {moment.thinned && (
            <p class="read-only warning" data-testid="thinned">
              Thinned to save memory. Numbers that kept moving, their versions and places are
              samples, up to 120 ticks old. All else is exact.
            </p>
          )}
          {!session.playhead.isLive.value && session.game.isChangeable && (
            <ReadOnly session={session} />
          )}
        </>
      ) : (
        <div class="scroller centred">
          {missing ? (
            <Missing session={session} name={missing.name} life={life} />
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

function ReadOnly({ session: { playhead } }: { session: Session }): JSX.Element {
  return (
    <p class={playhead.isDropped.value ? 'read-only' : 'read-only plain'} data-testid="read-only">
      {playhead.isDropped.value
        ? 'The history has dropped this tick, and keeps it only until you leave. '
        : 'The past cannot be edited. '}
      <button class="link" onClick={() => playhead.goLive()}>
        Go live
      </button>
    </p>
  );
}

/** The selected board does not exist at the playhead. */
function Missing({
  session,
  name,
  life,
}: {
  session: Session;
  name: string;
  life: Life | undefined;
}): JSX.Element {
  const { playhead } = session;
  if (life === undefined) {
    return (
      <Empty title={`${isolated(name)} was removed`}>
        <p>The history no longer reaches back to it.</p>
      </Empty>
    );
  }
  const isToCome = (playhead.moment.value?.tick ?? 0) <= life.from && life.from < life.to;
  const tick = isToCome ? life.from : Math.max(life.from, life.to - 1);
  return (
    <Empty
      title={isToCome ? `${isolated(name)} does not exist yet` : `${isolated(name)} was removed`}
    >
      {!isToCome && <p>The timeline and the Events tab still have what led up to it.</p>}
      <button class="link" data-testid="go-to-life" onClick={() => playhead.goToTick(tick)}>
        Go to its {isToCome ? 'first' : 'last'} tick, {formatCount(tick)}
      </button>
    </Empty>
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
        <Clipped text={board.name} />
      </h2>
      <span class="kind quiet">{isAgent ? `${board.kind} #${board.entity}` : 'shared board'}</span>
      <button
        class="running"
        data-testid="running"
        title={`${actions.join(' › ')}. Click to ask why`}
        disabled={actions.length === 0}
        onClick={() => (session.asked.value = { serial })}
      >
        {actions.join(' › ')}
        {since !== undefined && since < moment.tick && (
          <span class="quiet"> for {session.ageOf(since)}</span>
        )}
      </button>
      {isAgent && !game.readOnly && (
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
