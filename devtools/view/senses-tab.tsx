import type { JSX } from 'preact';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import { formatValue } from '../../runtime/protocol/format-value.ts';
import { isolated } from '../../runtime/protocol/isolated.ts';
import { formatSeconds } from '../model/format-amount.ts';
import { sensesOf, type Percept, type Sighting } from '../model/senses.ts';
import type { Session } from '../model/session.ts';
import { Empty } from './empty.tsx';
import { EntityName } from './value-view.tsx';

export function SensesTab({
  session,
  moment,
}: {
  session: Session;
  moment: MomentView;
}): JSX.Element {
  const agent = session.board.value;
  if (agent?.role !== 'agent') {
    return (
      <Empty title="Select an agent">
        <p>This tab shows what it sees, hears and remembers, and why it does not see something.</p>
      </Empty>
    );
  }
  const { abilities, sightings, percepts } = sensesOf(moment, agent);
  if (abilities.length === 0) {
    return (
      <Empty title={`${isolated(agent.name)} has no senses`}>
        <p>
          Give its kind a sensor that is built on <code>perception()</code>.
        </p>
      </Empty>
    );
  }
  return (
    <div class="scroller senses" tabIndex={0} role="group" aria-label="Senses">
      {abilities.map((ability) => (
        <p class="quiet">{ability}</p>
      ))}
      <h3 class="heading">Tracked entities</h3>
      {sightings.map((sighting) => (
        <Verdict moment={moment} sighting={sighting} />
      ))}
      {sightings.length === 0 && (
        <p class="quiet">
          Call <code>inspector.track(entity)</code> to learn why <bdi>{agent.name}</bdi> does or
          does not see it.
        </p>
      )}
      <h3 class="heading">Perceived and remembered</h3>
      {percepts.length === 0 ? (
        <p class="quiet">Nothing at the moment.</p>
      ) : (
        <table class="percepts">
          <tbody>
            {percepts.map((percept) => (
              <PerceptRow moment={moment} percept={percept} />
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}

function Verdict({ moment, sighting }: { moment: MomentView; sighting: Sighting }): JSX.Element {
  const { entity, verdict, reason, measured } = sighting;
  const isSeen = verdict === 'seen';
  return (
    <div class="verdict" data-testid="verdict" data-entity={entity} data-verdict={verdict}>
      <p>
        <EntityName world={moment} entity={entity} />{' '}
        <b class={isSeen ? 'good' : 'warning'}>{isSeen ? 'is seen' : `is not seen: ${verdict}`}</b>
      </p>
      <p>{reason}</p>
      {measured && <p class="quiet">It was {measured} when this began.</p>}
    </div>
  );
}

function PerceptRow({ moment, percept }: { moment: MomentView; percept: Percept }): JSX.Element {
  const { entity, state, place, age } = percept;
  return (
    <tr data-testid="percept">
      <td class={age === undefined ? 'good' : 'quiet'}>{state}</td>
      <td>{entity === undefined ? 'a noise' : <EntityName world={moment} entity={entity} />}</td>
      <td>
        <span class="quiet">at </span>
        <code>{formatValue('vector3', place)}</code>
      </td>
      <td class="number">{age === undefined ? 'now' : `${formatSeconds(age)} ago`}</td>
    </tr>
  );
}
