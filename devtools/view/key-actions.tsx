import type { JSX } from 'preact';
import type { BoardInfo } from '../../runtime/protocol/world-view.ts';
import { dottedName, spell } from '../../runtime/query/names.ts';
import type { Session } from '../model/session.ts';
import { Icon } from './icon.tsx';
import { Menu, MenuItem } from './menu.tsx';

interface Props {
  readonly session: Session;
  readonly board: BoardInfo;
  readonly slot: number;
}

/** What the debugger is doing to a key, and a menu of what else it can. */
export function KeyActions(props: Props): JSX.Element {
  const { session, board, slot } = props;
  const { game } = session;
  const mark = { board: board.serial, key: board.keys[slot].name };
  return (
    <span class="key-actions">
      {game.hasMark('frozen', mark) && (
        <span class="tag frozen" data-testid="frozen" title="The game's writes do not change it">
          <Icon name="frozen" />
          frozen
        </span>
      )}
      {game.hasMark('capturing', mark) && (
        <span class="tag" data-testid="capturing" title="The stack of each write is recorded">
          stacks
        </span>
      )}
      <Menu
        label={`More for ${mark.key}`}
        testId="key-menu"
        face={<Icon name="more" />}
        items={() => <Items {...props} />}
      />
    </span>
  );
}

function Items({ session, board, slot }: Props): JSX.Element {
  const { game, list, breakpoints } = session;
  const mark = { board: board.serial, key: board.keys[slot].name };
  const name = dottedName(board, slot);
  const changed = `changed(${spell(name, board.role === 'shared')})`;
  const owner = session.moment.value?.board(board.owner || board.serial);
  const agent = owner?.role === 'agent' ? { entity: owner.entity, name: owner.name } : null;
  const isFrozen = game.hasMark('frozen', mark);
  const isCapturing = game.hasMark('capturing', mark);
  return (
    <>
      {game.isChangeable && (
        <>
          <MenuItem
            testId="freeze"
            checked={isFrozen}
            onClick={() => game.send({ type: 'freeze', ...mark, on: !isFrozen })}
          >
            Freeze at {session.playhead.isLive.value ? 'this' : 'its live'} value
          </MenuItem>
          <MenuItem
            testId="capture"
            checked={isCapturing}
            onClick={() => game.send({ type: 'capture', ...mark, on: !isCapturing })}
          >
            Capture stacks of writes
          </MenuItem>
          <MenuItem
            testId="break-on-change"
            onClick={() =>
              (breakpoints.draft.value = { condition: changed, agent, effect: 'game' })
            }
          >
            Break on change…
          </MenuItem>
        </>
      )}
      <MenuItem
        testId="add-column"
        checked={list.columns.added.includes(name)}
        onClick={() => list.columns.toggle(name)}
      >
        Show as a column
      </MenuItem>
    </>
  );
}
