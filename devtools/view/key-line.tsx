import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { KeyRow } from '../model/board-rows.ts';
import type { Asked, Session } from '../model/session.ts';
import { Clipped } from './clipped.tsx';
import { KeyCells } from './key-cells.tsx';
import { reveal } from './reveal.ts';
import { TypeBadge } from './type-badge.tsx';
import { useInView } from './use-in-view.ts';
import { ValueEditor } from './value-editor.tsx';

interface Props {
  readonly session: Session;
  readonly row: KeyRow;
  readonly isCurrent: boolean;
  /** Whether it is filled in even while it is out of view. */
  readonly isEager: boolean;
  /** Given if this is the key that Why or a finding is about. */
  readonly pointed: Asked | undefined;
  readonly onFocus: (id: string) => void;
}

/** One key, with its editor below it while that is open. */
export function KeyLine({
  session,
  row,
  isCurrent,
  isEager,
  pointed,
  onFocus,
}: Props): JSX.Element {
  const { key } = row;
  const { editor } = session;
  const line = useRef<HTMLDivElement>(null);
  const isInView = useInView(line, isEager);
  useEffect(() => pointed && reveal(line.current!), [pointed]);

  const isLive = session.playhead.isLive.value;
  const draft = isLive && editor.draft.value?.row.id === row.id ? editor.draft.value : undefined;
  const ask = (): void => void (session.asked.value = { serial: row.serial, key: key.name });
  const edit = (): void => {
    if (!editor.isOn.peek()) return ask();
    if (draft) return;
    line.current!.focus();
    editor.begin(row);
  };
  return (
    <>
      <div
        role="row"
        ref={line}
        class={`key-line${draft ? ' editing' : pointed ? ' asked' : ''}`}
        tabIndex={isCurrent ? 0 : -1}
        data-testid="key-row"
        data-key={key.name}
        onFocus={() => onFocus(row.id)}
      >
        <div
          role="rowheader"
          title={`${key.name}: ${key.type}. Click to ask why (W)`}
          onClick={ask}
        >
          <TypeBadge type={key.type} />
          <code>
            <Clipped text={key.name} />
          </code>
        </div>
        {(isInView || isCurrent) && <KeyCells session={session} row={row} ask={ask} edit={edit} />}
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
