import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import type { BoardInfo } from '../../runtime/protocol/world-view.ts';
import { boardRows } from '../model/board-rows.ts';
import type { Session } from '../model/session.ts';
import { RECENT_SECONDS } from '../model/timeline.ts';
import { Empty } from './empty.tsx';
import { KeyLine } from './key-line.tsx';
import { moveBy } from './key-moves.ts';
import { runShortcut, trackShortcuts } from './key-shortcuts.ts';

/** The rows of a group that are always filled in. The rest wait until they are scrolled to. */
const EAGER_ROWS = 24;

interface Props {
  readonly session: Session;
  readonly moment: MomentView;
  readonly board: BoardInfo;
}

/** A board's keys and variables. It is one stop for Tab, and the arrows move within it. */
export function KeyTable({ session, moment, board }: Props): JSX.Element {
  const groups = useMemo(() => boardRows(moment, board), [moment, board]);
  const pointed = session.inquiry.pointedAt.value;
  const rows = groups.flatMap((group) => group.rows);
  const [focused, setFocused] = useState<string>();
  const current = rows.find(({ id }) => id === focused) ?? rows.at(0);
  if (current === undefined) {
    return (
      <Empty title="This board has no keys">
        <p>
          Add some to its layout, or call <code>agent.variables.set</code>.
        </p>
      </Empty>
    );
  }

  const onKeyDown = (event: KeyboardEvent): void => {
    if (!(event.target as Element).matches('.key-line')) return;
    const lines = (event.currentTarget as Element).querySelectorAll<HTMLElement>('.key-line');
    const index = [...lines].indexOf(event.target as HTMLElement);
    const to = moveBy(event.key, index, rows.length);
    const ofRow = trackShortcuts(session, session.timeline.track(rows[index].id));
    if (to !== undefined) lines[to].focus();
    else if (!session.editor.isOn.peek() && event.key !== 'Enter') return runShortcut(event, ofRow);
    else if (!session.editor.isOn.peek()) ofRow.w?.();
    else if (event.key === 'Enter' || event.key === 'F2') session.editor.begin(rows[index]);
    else if (event.key === 'Delete' || event.key === 'Backspace')
      void session.editor.clear(rows[index]);
    else return runShortcut(event, ofRow);
    event.preventDefault();
  };

  return (
    <div class="keys" role="grid" aria-label="Keys" onKeyDown={onKeyDown}>
      <div role="row" class="columns">
        <div role="columnheader">Key</div>
        <div role="columnheader">Value</div>
        <div role="columnheader">Last {RECENT_SECONDS} s</div>
        <div role="columnheader" class="writer">
          Writer
        </div>
        <div role="columnheader" class="age">
          Age
        </div>
        <div role="columnheader" class="version" aria-label="Version" title="Version">
          Ver.
        </div>
        <div role="columnheader" class="observers" aria-label="Observers" title="Observers">
          Obs.
        </div>
      </div>
      {groups.map(({ scope, rows: members }) => (
        <div role="rowgroup" key={JSON.stringify(scope ?? null)} data-scope={scope?.join('/')}>
          {scope && (
            <div role="row" class="heading">
              <div role="rowheader" data-testid="scope">
                {['Variables', ...scope].join(' › ')}
              </div>
            </div>
          )}
          {/* By place, so that another agent's keys take over the elements that are there. */}
          {members.map((row, place) => (
            <KeyLine
              key={place}
              session={session}
              row={row}
              isCurrent={row === current}
              isEager={place < EAGER_ROWS}
              pointed={
                pointed?.serial === row.serial && pointed.key === row.key.name ? pointed : undefined
              }
              onFocus={setFocused}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
