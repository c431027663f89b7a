import type { JSX } from 'preact';
import { formatValue } from '../../runtime/protocol/format-value.ts';
import type { BoardInfo } from '../../runtime/protocol/world-view.ts';
import type { Entity } from '../../runtime/values/value-type.ts';
import { nextOrder, type AgentColumn } from '../model/agent-list.ts';
import { findKey } from '../model/key-columns.ts';
import type { Session } from '../model/session.ts';
import { Icon } from './icon.tsx';
import { Menu, MenuItem } from './menu.tsx';

const COLUMNS: readonly AgentColumn[] = ['Agent', 'Kind', 'Doing', 'Thought'];

export function ColumnHeaders({ session }: { session: Session }): JSX.Element {
  return (
    <div role="row" class="heading" aria-rowindex={1}>
      {COLUMNS.map((column) => (
        <ColumnHeader
          session={session}
          column={column}
          label={column}
          look={column.toLowerCase()}
        />
      ))}
      {session.list.columns.shown.value.map((name) => (
        <ColumnHeader
          key={name}
          session={session}
          column={`key:${name}`}
          label={name}
          look="number"
        />
      ))}
      <div role="columnheader" class="end">
        <Menu
          label="Choose columns"
          testId="columns"
          face={<Icon name="plus" />}
          items={() => <ColumnChoices session={session} />}
        />
      </div>
    </div>
  );
}

interface HeaderProps {
  readonly session: Session;
  readonly column: AgentColumn;
  readonly label: string;
  readonly look: string;
}

function ColumnHeader({ session, column, label, look }: HeaderProps): JSX.Element {
  const { order } = session.preferences;
  const isSorted = order.value?.column === column;
  const direction = order.value?.descending ? 'descending' : 'ascending';
  return (
    <div role="columnheader" class={look} aria-sort={isSorted ? direction : undefined}>
      <button
        data-testid={`sort-${column.toLowerCase()}`}
        title={column === 'Thought' ? 'How many ticks ago the agent had a turn' : label}
        onClick={() => (order.value = nextOrder(order.value, column))}
      >
        <span>{label}</span>
      </button>
    </div>
  );
}

function ColumnChoices({ session }: { session: Session }): JSX.Element {
  const { columns, questions } = session.list;
  const words = questions.vocabulary()?.words.filter(({ role }) => role !== 'shared') ?? [];
  const names = [...new Set([...columns.added, ...words.map(({ name }) => name).sort()])];
  return (
    <>
      {names.length === 0 && <p class="quiet">No agent has a key yet.</p>}
      {names.map((name) => (
        <MenuItem
          testId={`column-${name}`}
          checked={columns.added.includes(name)}
          onClick={() => columns.toggle(name)}
        >
          <code>{name}</code>
        </MenuItem>
      ))}
    </>
  );
}

/** One agent's value in a key's column. It is blank if the agent has no such key. */
export function KeyCell({
  session,
  agent,
  name,
}: {
  session: Session;
  agent: BoardInfo;
  name: string;
}): JSX.Element {
  const moment = session.moment.value!;
  const place = findKey(moment, agent, name);
  if (place === undefined) return <div role="gridcell" class="number" />;
  const { board, slot } = place;
  const key = board.keys[slot];
  const value = moment.valueOf(board, slot);
  const isEntity = key.type === 'entity' && typeof value === 'number';
  const text = formatValue(key.type, value, isEntity ? moment.nameOf(value as Entity) : undefined);
  return (
    <div role="gridcell" class="number" title={text} data-testid="key-cell">
      {session.game.hasMark('frozen', { board: board.serial, key: key.name }) && (
        <Icon name="frozen" />
      )}
      <span class={value === undefined ? 'unset' : 'code'}>{text}</span>
    </div>
  );
}
