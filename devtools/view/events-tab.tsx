import type { JSX } from 'preact';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import { EVENT_TOPICS, type EventTopic } from '../model/event-topic.ts';
import type { Session } from '../model/session.ts';
import { toggled } from '../model/toggled.ts';
import { EventLog } from './event-log.tsx';
import { ReachSwitch } from './reach-switch.tsx';
import { SearchBox } from './search-box.tsx';

const MEANINGS: Record<EventTopic, string> = {
  Writes: 'Writes and clears that changed a key, refused writes and posted ones',
  Observers: 'Observers told, added and removed',
  Sensors: 'Sensor passes that changed a key',
  Actions: 'Actions started and ended',
  Decisions: 'What trees, utility sets and GOAP planners decided',
  Other: 'Perception, notes, errors, and agents coming and going',
  Unchanged: 'Writes and sensor passes that changed nothing',
};

export function EventsTab({
  session,
  moment,
}: {
  session: Session;
  moment: MomentView;
}): JSX.Element {
  const { eventSearch, hiddenTopics, wholeGame } = session.preferences;
  const board = session.selection.lastSeen.value;
  const serial = wholeGame.value ? undefined : board?.serial;
  const hidden = hiddenTopics.value;
  return (
    <>
      <div class="filters">
        <ReachSwitch session={session} name={board?.name} />
        <SearchBox
          label="Filter events"
          placeholder="Filter, or -word to hide"
          text={eventSearch}
        />
        <div class="topics" role="group" aria-label="Events to show">
          {EVENT_TOPICS.map((topic) => (
            <button
              data-testid={`topic-${topic.toLowerCase()}`}
              title={MEANINGS[topic]}
              aria-pressed={!hidden.includes(topic)}
              onClick={() => (hiddenTopics.value = toggled(hidden, topic))}
            >
              {topic}
            </button>
          ))}
        </div>
      </div>
      {/* Another question starts the log afresh, at its top. */}
      <EventLog
        key={JSON.stringify([session.game.run, serial, hidden, eventSearch.value])}
        session={session}
        moment={moment}
        query={{ serial, hidden, search: eventSearch.value }}
      />
    </>
  );
}
