import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ValueType } from '../../runtime/values/value-type.ts';
import type { KeyRow } from '../model/board-rows.ts';
import type { Draft } from '../model/editor.ts';
import { observersText, writerText } from '../model/event-text.ts';
import type { Session } from '../model/session.ts';
import { reveal } from './reveal.ts';

const HINTS: Record<ValueType, string> = {
  bool: 'true or false',
  int: 'A whole number',
  float: 'A number, such as 0.5 or 1e3',
  vector3: 'x, y, z',
  entity: 'A name, an #id or null',
  symbol: 'A name, with or without quotes',
};

interface Props {
  readonly session: Session;
  readonly draft: Draft;
  /** The key as it is now. The draft has it as it was. */
  readonly row: KeyRow;
  /** Takes the focus back, if the editor has it as it closes. */
  readonly onClose: () => void;
}

/** Opens below its key, so that the live value stays in sight while a new one is typed. */
export function ValueEditor({ session, draft, row, onClose }: Props): JSX.Element {
  const { editor, game } = session;
  const { key, state } = row;
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const field = input.current!;
    const form = field.closest('.editor')!;
    // A draft that comes back into view with its agent must not take the focus from the list.
    if (form.previousElementSibling!.matches(':focus-within')) {
      field.focus();
      field.select();
      reveal(form);
    }
    return () => {
      if (form.matches(':focus-within')) onClose();
    };
  }, []);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    if (event.key === 'Escape') editor.cancel();
    else if (event.key === 'Enter' && event.target === input.current) void editor.commit();
    else return;
    event.preventDefault();
    // DevTools would open its drawer on Escape.
    event.stopPropagation();
  };

  const isSensed = state.writer?.kind === 'sensor' && !game.status.value.paused;
  return (
    <div role="row" class="editor" onKeyDown={onKeyDown}>
      <div role="gridcell">
        <div class="controls">
          <input
            ref={input}
            type="text"
            data-testid="editor"
            aria-label={`New value of ${key.name}`}
            aria-invalid={draft.error !== undefined}
            aria-describedby="editor-message"
            placeholder={HINTS[key.type]}
            spellcheck={false}
            autocomplete="off"
            value={draft.text}
            onInput={({ currentTarget }) => editor.type(currentTarget.value)}
          />
          <button class="outlined primary" onClick={() => void editor.commit()}>
            Set
          </button>
          <button class="outlined" onClick={() => void editor.clear(row)}>
            Clear
          </button>
          <button class="outlined" onClick={() => editor.cancel()}>
            Cancel
          </button>
        </div>
        {draft.error === undefined ? (
          <p id="editor-message" class="quiet">
            {HINTS[key.type]}.
            {state.observers.length > 0 && ` A change tells: ${observersText(state.observers)}.`}
            {isSensed &&
              ` The ${writerText(state.writer)} will write over it; pause to keep your value.`}
          </p>
        ) : (
          <p id="editor-message" key="error" class="bad" role="alert" data-testid="edit-error">
            {draft.error}
          </p>
        )}
      </div>
    </div>
  );
}
