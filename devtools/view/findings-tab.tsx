import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatCount } from '../model/format-amount.ts';
import type { Session } from '../model/session.ts';
import { Empty } from './empty.tsx';
import { FindingRow } from './finding-row.tsx';

const PAGE = 50;

/** The number of rows, for the tab's name. */
export function FindingsCount({ session }: { session: Session }): JSX.Element | null {
  const { length } = session.findings.groups.value;
  return length === 0 ? null : (
    <span class="bad" data-testid="findings-count">
      {formatCount(length)}
    </span>
  );
}

export function FindingsTab({ session }: { session: Session }): JSX.Element {
  const { findings } = session;
  const [limit, setLimit] = useState(PAGE);
  const groups = findings.groups.value;
  const muted = findings.muted.value;
  const progress = findings.progress.value;
  const error = findings.error.value;
  return (
    <div class="findings-frame">
      {progress !== undefined && <progress aria-label="Looking for findings" value={progress} />}
      <div class="scroller findings" tabIndex={0} role="group" aria-label="Findings">
        {error && (
          <p class="more bad" role="alert">
            The search for findings stopped: {error}
          </p>
        )}
        {groups.length === 0 && !error && (
          <Empty title={findings.hasScanned.value ? 'No findings' : 'Looking for findings…'}>
            <p>
              Symptoms appear here as they are recorded: a NaN, a key that names an entity that is
              gone, writers that undo each other, an action that keeps failing.
            </p>
          </Empty>
        )}
        <ul>
          {groups.slice(0, limit).map((group) => (
            <FindingRow key={group.id} session={session} group={group} />
          ))}
        </ul>
        {groups.length > limit && (
          <p class="more">
            <button class="link" onClick={() => setLimit(limit * 2)}>
              Show more of {formatCount(groups.length)}
            </button>
          </p>
        )}
        {findings.omitted > 0 && (
          <p class="more quiet">{formatCount(findings.omitted)} older repeats are left out.</p>
        )}
        {muted.length > 0 && (
          <section data-testid="muted">
            <h3>Muted in this panel</h3>
            <ul class="rows">
              {muted.map((group) => (
                <li key={group.id}>
                  <span class="quiet">
                    {group.kind} <code>{group.about}</code>
                  </span>
                  <button class="link" onClick={() => findings.mute(group, false)}>
                    Unmute
                  </button>
                </li>
              ))}
            </ul>
          </section>
        )}
      </div>
    </div>
  );
}
