import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { KeyState } from '../../runtime/history/moment-view.ts';
import type { KeyRow } from '../model/board-rows.ts';
import { observersText, roleOf, writerText } from '../model/event-text.ts';
import { formatLargeCount } from '../model/format-amount.ts';
import { exactText } from '../model/parse-value.ts';
import type { Session } from '../model/session.ts';
import { Icon } from './icon.tsx';
import { KeyActions } from './key-actions.tsx';
import { KeySparkline } from './key-sparkline.tsx';
import { ValueView } from './value-view.tsx';

interface Props {
  readonly session: Session;
  readonly row: KeyRow;
  readonly ask: () => void;
  readonly edit: () => void;
}

/** All that follows a key's name on its line. */
export function KeyCells({ session, row, ask, edit }: Props): JSX.Element {
  const { key, state } = row;
  const { editor } = session;
  // Under a drag of the playhead everything changes, so a flash would say nothing.
  const isDragged = session.timeline.window.isHeld.value;
  const firstVersion = useMemo(() => state.version, [row.id, isDragged]);
  const isEditable = editor.isOn.value;
  return (
    <>
      <div role="gridcell" class={isEditable ? 'value editable' : 'value'}>
        {/* A new element for each version starts the animation again. */}
        {state.version !== firstVersion && !isDragged && (
          <span key={state.version} class="flash" data-testid="flash" />
        )}
        <span
          class="shown"
          data-testid="value"
          title={exactText(key.type, state.value)}
          onClick={edit}
        >
          <ValueView world={session.moment.value!} keyInfo={key} value={state.value} />
        </span>
        {isEditable && state.value !== undefined && (
          <button
            class="clear"
            tabIndex={-1}
            data-testid="clear"
            aria-label={`Clear ${key.name}`}
            title="Clear (Delete)"
            onClick={() => void editor.clear(row)}
          >
            <Icon name="clear" />
          </button>
        )}
        <KeyActions session={session} board={row.board} slot={row.slot} />
      </div>
      <div role="gridcell" class="recent" onClick={ask}>
        <KeySparkline session={session} row={row} />
      </div>
      <div
        role="gridcell"
        class="writer"
        data-testid="writer"
        title={state.writer && writerText(state.writer)}
        onClick={ask}
      >
        <WriterName {...state} />
      </div>
      <div
        role="gridcell"
        class="age"
        data-testid="age"
        title={
          state.changedAt === undefined
            ? 'No change was recorded'
            : `Changed on tick ${state.changedAt}`
        }
      >
        {session.ageOf(state.changedAt)}
      </div>
      <div role="gridcell" class="version" data-testid="version">
        {formatLargeCount(state.version)}
      </div>
      <div
        role="gridcell"
        class="observers"
        data-testid="observers"
        data-count={state.observers.length}
        title={observersText(state.observers)}
      >
        {formatLargeCount(state.observers.length)}
      </div>
    </>
  );
}

function WriterName({ writer, version }: KeyState): JSX.Element {
  if (writer === undefined)
    return <span class="quiet">{version > 0 ? 'before recording' : '–'}</span>;
  if (writer.kind === 'debugger') return <span class="warning">edited here</span>;
  const role = `${roleOf(writer)} `;
  const text = writerText(writer);
  return text === role + writer.name ? (
    <>
      <span class="quiet role">{role}</span>
      {writer.name}
    </>
  ) : (
    <>{text}</>
  );
}
