import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Evidence, Finding } from '../../runtime/history/findings/finding.ts';
import type { FindingGroup } from '../../runtime/history/findings/group-findings.ts';
import { countOf, formatCount } from '../model/format-amount.ts';
import { explainEvidence, showEvidence } from '../model/show-finding.ts';
import type { Session } from '../model/session.ts';
import { toggled } from '../model/toggled.ts';

const PAGE = 20;

function spanText({ from, to, ongoing }: Pick<Finding, 'from' | 'to' | 'ongoing'>): string {
  if (ongoing) return `since tick ${formatCount(from)}`;
  return from === to
    ? `tick ${formatCount(from)}`
    : `ticks ${formatCount(from)} to ${formatCount(to)}`;
}

/** One symptom, on however many agents. It opens to show each of them with its evidence. */
export function FindingRow({
  session,
  group,
}: {
  session: Session;
  group: FindingGroup;
}): JSX.Element {
  const { opened } = session.findings;
  const isOpen = opened.value.includes(group.id);
  const [limit, setLimit] = useState(PAGE);
  const { kind, message, boards, findings } = group;
  // Where the first is no longer held, a later one can still be looked at.
  const { firstTick } = session.game.trace.history;
  const first = findings.find(({ from }) => from >= firstTick) ?? findings.at(-1)!;
  return (
    <li class="finding" data-testid="finding" data-kind={kind}>
      <button
        class="what"
        aria-expanded={isOpen}
        onClick={() => (opened.value = toggled(opened.value, group.id))}
      >
        <b class="bad">{kind}</b> <bdi>{message}</bdi>
      </button>
      <p class="facts">
        {(boards > 1 || first.name) && (
          <span data-testid="whose">
            {boards > 1 ? countOf(boards, 'agent') : <bdi>{first.name}</bdi>}
          </span>
        )}
        <span>{spanText(group)}</span>
        <Jumps session={session} finding={first} evidence={first.evidence[0]} />
        <span>
          <button
            class="link"
            data-testid="mute"
            onClick={() => session.findings.mute(group, true)}
          >
            Mute
          </button>
        </span>
      </p>
      {isOpen && (
        <ul class="cases">
          {findings.slice(0, limit).map((finding) => (
            <Case key={finding.id} session={session} finding={finding} told={message} />
          ))}
          {findings.length > limit && (
            <li>
              <button class="link" onClick={() => setLimit(limit * 2)}>
                Show more of {formatCount(findings.length)}
              </button>
            </li>
          )}
        </ul>
      )}
    </li>
  );
}

interface CaseProps {
  readonly session: Session;
  readonly finding: Finding;
}

function Case({ session, finding, told }: CaseProps & { told: string }): JSX.Element {
  return (
    <li data-testid="case" data-name={finding.name}>
      <p class="facts">
        <b class="who">{finding.name || 'The game'}</b>
        <span>{spanText(finding)}</span>
        {finding.count > 1 && <span>×{formatCount(finding.count)}</span>}
      </p>
      {finding.message !== told && <p>{finding.message}</p>}
      {finding.evidence.map((evidence) => (
        <p class="facts evidence" data-testid="evidence">
          <span class="who">{evidence.label}</span>
          <span>tick {formatCount(evidence.tick)}</span>
          <Jumps session={session} finding={finding} evidence={evidence} />
        </p>
      ))}
    </li>
  );
}

function Jumps({ session, finding, evidence }: CaseProps & { evidence: Evidence }): JSX.Element {
  if (evidence.id < session.game.trace.history.segments[0].start)
    return <span>no longer held</span>;
  return (
    <>
      <span>
        <button
          class="link"
          data-testid="jump"
          title="Move the playhead there and select the board"
          onClick={() => showEvidence(session, finding, evidence)}
        >
          Show
        </button>
      </span>
      <span>
        <button
          class="link"
          data-testid="ask"
          onClick={() => explainEvidence(session, finding, evidence)}
        >
          Why
        </button>
      </span>
    </>
  );
}
