import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { KeyState } from '../../runtime/history/moment-view.ts';
import type { KeyRow } from '../model/board-rows.ts';
import { observersText, roleOf, writerText } from '../model/event-text.ts';
import { formatLargeCount } from '../model/format-amount.ts';
import { exactText } from '../model/parse-value.ts';
import type { Session } from '../model/session.ts';
import { Icon } from './icon.tsx';
import { KeyActions } from './key-actions.tsx';
import { KeySparkline } from './key-sparkline.tsx';
import { TypeBadge } from './type-badge.tsx';
import { ValueEditor } from './value-editor.tsx';
import { ValueView } from './value-view.tsx';

interface Props {
  readonly session: Session;
  readonly row: KeyRow;
  readonly isCurrent: boolean;
  readonly onFocus: () => void;
}

/** One key, with its editor below it while that is open. */
export function KeyLine({ session, row, isCurrent, onFocus }: Props): JSX.Element {
  const { key, state } = row;
  const { editor } = session;
  const line = useRef<HTMLDivElement>(null);
  const firstVersion = useRef(state.version).current;
  const isLive = session.playhead.isLive.value;
  const draft = isLive && editor.draft.value?.row.id === row.id ? editor.draft.value : undefined;
  const isEditable = editor.isOn.value;
  const asked = session.asked.value;
  const isAsked = asked?.serial === row.serial && asked.key === key.name;
  const ask = (): void => void (session.asked.value = { serial: row.serial, key: key.name });
  const observers = observersText(state.observers);
  const edit = (): void => {
    if (!isEditable) return ask();
    if (draft) return;
    line.current!.focus();
    editor.begin(row);
  };
  return (
    <>
      <div
        role="row"
        ref={line}
        class={`key-line${draft ? ' editing' : isAsked ? ' asked' : ''}`}
        tabIndex={isCurrent ? 0 : -1}
        data-testid="key-row"
        data-key={key.name}
        onFocus={onFocus}
      >
        <div
          role="rowheader"
          title={`${key.name}: ${key.type}. Click to ask why (W)`}
          onClick={ask}
        >
          <TypeBadge type={key.type} />
          <code>{key.name}</code>
        </div>
        <div role="gridcell" class={isEditable ? 'value editable' : 'value'}>
          {/* A new element for each version starts the animation again. */}
          {state.version !== firstVersion && (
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
          title={observers}
        >
          {formatLargeCount(state.observers.length)}
        </div>
      </div>
      {draft && (
        <ValueEditor
          session={session}
          draft={draft}
          row={row}
          onClose={() => line.current?.focus()}
        />
      )}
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
