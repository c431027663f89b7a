import type { JSX } from 'preact';
import type { KeyAddress } from '../../../runtime/protocol/decisions/parts.ts';
import { inputOf, stackOfWriter, trailOf } from '../../model/decisions/input-trail.ts';
import type { Reason } from '../../model/decisions/reason.ts';
import { entityText, keyName, valuePhrase, writerText } from '../../model/event-text.ts';
import { formatCount } from '../../model/format-amount.ts';
import { lastEndOf } from '../../model/just-before.ts';
import { Sentence } from '../sentence.tsx';
import { SourceLink } from '../source-link.tsx';
import { askAbout, type Shown } from './inputs.tsx';

export function Reasons({
  reasons,
  ...shown
}: Shown & { reasons: readonly Reason[] }): JSX.Element {
  return (
    <ul class="reasons">
      {reasons.map(({ phrases, reads, ended }) => (
        <li>
          <p data-testid="reason">
            <Sentence phrases={phrases} />
          </p>
          {reads && <Trail {...shown} reads={reads} />}
          {ended !== undefined && <Ending {...shown} action={ended} />}
        </li>
      ))}
    </ul>
  );
}

/** From a key on to its writer, and to the senses behind that. */
function Trail({ session, standings, reads }: Shown & { reads: KeyAddress }): JSX.Element {
  const { moment, agent } = standings;
  const input = inputOf(moment, agent, reads);
  if (input === undefined) {
    return <p class="facts">Its board is not recorded. Pass a shared board to ai.share.</p>;
  }
  const { key, value, writer, changedAt, sightings } = trailOf(moment, agent, input);
  const by = writer && writerText(writer);
  const origin =
    changedAt === undefined || !by
      ? `no change is recorded${by ? ` from ${by}` : ''}`
      : `by ${by} at tick ${formatCount(changedAt)}`;
  return (
    <>
      <p class="facts" data-testid="trail">
        <span>
          <Sentence phrases={[keyName(key), ' is ', valuePhrase(key, value, moment)]} />
        </span>
        <span>{origin}</span>
        <SourceLink stack={stackOfWriter(session.game.trace.history, writer)} />
        <span>
          <button class="link" data-testid="why-key" onClick={() => askAbout(session, input)}>
            why
          </button>
        </span>
      </p>
      {sightings && (
        <p class="facts" data-testid="sensed">
          {sightings.map(({ entity, verdict, reason }) => (
            <span title={reason}>
              {entityText(entity, moment)}{' '}
              {verdict === 'seen' ? 'is seen' : `is not seen: ${verdict}`}
            </span>
          ))}
          <span>
            <button class="link" onClick={() => (session.preferences.tab.value = 'Senses')}>
              its senses
            </button>
          </span>
        </p>
      )}
    </>
  );
}

function Ending({ session, standings, action }: Shown & { action: string }): JSX.Element | null {
  const end = lastEndOf(standings.moment, standings.agent, action);
  if (end?.type !== 'action-ended') return null;
  return (
    <p class="facts" data-testid="ending">
      <span>
        {end.outcome} at tick {formatCount(end.tick)}
        {end.reason && `: ${end.reason}`}
      </span>
      <span>
        <button class="link" onClick={() => session.inquiry.explain(end.id)}>
          why
        </button>
      </span>
    </p>
  );
}
