import type { ComponentChildren, JSX } from 'preact';
import type { BoardInfo } from '../../runtime/protocol/world-view.ts';
import { waitOf } from '../model/agent-list.ts';
import { countOf, formatCount } from '../model/format-amount.ts';
import type { Session } from '../model/session.ts';
import { KeyCell } from './agent-columns.tsx';
import { Clipped } from './clipped.tsx';
import { Icon } from './icon.tsx';

interface Props {
  readonly session: Session;
  readonly board: BoardInfo;
  /** Its row in the whole grid, from 1. */
  readonly place: number;
  readonly isSelected: boolean;
  readonly isPinned?: boolean;
}

export function AgentRow(props: Props): JSX.Element {
  const { session, board } = props;
  const moment = session.moment.value!;
  const wait = waitOf(moment, board);
  // Who thought stands out only when not everybody did.
  const { schedule } = moment;
  const allThought = schedule?.thought === schedule?.population;
  const doing = moment.doingOf(board);
  return (
    <BoardRow {...props}>
      <div role="gridcell" class="kind quiet" title={board.kind}>
        {board.kind}
      </div>
      <div role="gridcell" class="doing quiet" title={doing}>
        {doing}
      </div>
      <div role="gridcell" class={wait === 0 && !allThought ? 'thought just-now' : 'thought quiet'}>
        {wait === undefined ? '–' : wait === 0 ? 'now' : `${formatCount(wait)} ago`}
      </div>
      {session.list.columns.shown.value.map((name) => (
        <KeyCell key={name} session={session} agent={board} name={name} />
      ))}
      <div role="gridcell" class="end">
        {session.game.isChangeable && <HoldButton {...props} />}
      </div>
    </BoardRow>
  );
}

function HoldButton({ session: { game }, board: { serial, name } }: Props): JSX.Element {
  const isHeld = game.marks.value.held.includes(serial);
  return (
    <button
      class={isHeld ? 'hold on' : 'hold'}
      tabIndex={-1}
      data-testid="hold"
      title={isHeld ? `Let ${name} go (H)` : `Hold ${name} while the game runs on (H)`}
      onMouseDown={({ button }) => button === 0 && game.toggleHold(serial)}
      onClick={({ detail }) => detail === 0 && game.toggleHold(serial)}
    >
      <Icon name={isHeld ? 'resume' : 'pause'} />
    </button>
  );
}

export function SharedRow(props: Props): JSX.Element {
  return (
    <BoardRow {...props}>
      <div role="gridcell" class="number quiet">
        shared · {countOf(props.board.keys.length, 'key')}
      </div>
    </BoardRow>
  );
}

function BoardRow({
  session,
  board,
  place,
  isSelected,
  isPinned,
  children,
}: Props & { children: ComponentChildren }): JSX.Element {
  return (
    <div
      role="row"
      id={`board-${board.serial}`}
      aria-rowindex={place}
      aria-selected={isSelected}
      data-testid={`${board.role}-row`}
      data-name={board.name}
      // On the press, because a live sort may put another agent here before the release.
      onMouseDown={() => session.selection.select(board)}
      // A click from assistive technology has no press.
      onClick={({ detail }) => detail === 0 && session.selection.select(board)}
    >
      <div role="gridcell" class="agent" title={board.name}>
        {isPinned && <Icon name="pin" />}
        {session.game.marks.value.held.includes(board.serial) && (
          <span class="tag held" data-testid="held-mark">
            held
          </span>
        )}
        <Clipped text={board.name} />
      </div>
      {children}
    </div>
  );
}
