import type { JSX } from 'preact';
import type { KeyAddress, Verdict } from '../../../runtime/protocol/decisions/parts.ts';
import { inputOf, type Input } from '../../model/decisions/input-trail.ts';
import type { Standings } from '../../model/decisions/standings.ts';
import { valuePhrase } from '../../model/event-text.ts';
import type { Session } from '../../model/session.ts';
import { Sentence } from '../sentence.tsx';
import { Mark } from './mark.tsx';

/** What every part of the Decision tab is given. */
export interface Shown {
  readonly session: Session;
  readonly standings: Standings;
}

export function askAbout(session: Session, { board, key }: Input): void {
  session.asked.value = { serial: board.serial, key: key.name };
}

/** Words about a key, which lead to the key's Why chain. */
export function KeyLink({
  session,
  standings: { moment, agent },
  reads,
  children,
}: Shown & { reads: KeyAddress | undefined; children: string }): JSX.Element {
  const input = reads && inputOf(moment, agent, reads);
  if (input === undefined) return <code>{children}</code>;
  return (
    <button
      class="link key-link"
      data-testid="key-link"
      title={`Why does ${input.key.name} have its value?`}
      onClick={() => askAbout(session, input)}
    >
      <code>{children}</code>
    </button>
  );
}

/** A condition with its verdict, and the value that its key has. */
export function Condition({
  verdict,
  lead,
  ...shown
}: Shown & { verdict: Verdict; lead: string }): JSX.Element {
  const { moment, agent } = shown.standings;
  const { holds, label } = verdict;
  const input = inputOf(moment, agent, verdict);
  return (
    <span class="clause" data-testid="condition" data-holds={holds}>
      <Mark is={holds === undefined ? 'idle' : holds ? 'yes' : 'no'} />
      <span>
        <span class="quiet">{lead} </span>
        <KeyLink {...shown} reads={verdict}>
          {label}
        </KeyLink>
        {input && input.key.type !== 'bool' && (
          <>
            {' '}
            <span class="now">
              now <Sentence phrases={[valuePhrase(input.key, input.value, moment)]} />
            </span>
          </>
        )}
      </span>
    </span>
  );
}
