import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import { phrasesOf, plainText } from '../model/event-text.ts';
import { groupBy } from '../model/group-by.ts';
import type { Session } from '../model/session.ts';
import { Sentence } from './sentence.tsx';

const MOST_READ = 100;
const MOST_SHOWN = 6;

interface Props {
  readonly session: Session;
  readonly moment: MomentView;
  readonly serial: number;
}

/** A board's latest refused writes, errors and failed actions, with repeats counted. */
export function Troubles({ session, moment, serial }: Props): JSX.Element | null {
  const events = useMemo(() => moment.troubles(serial, MOST_READ), [moment, serial]);
  const groups = useMemo(
    () => [...groupBy(events, (event) => plainText(phrasesOf(event, moment)))],
    [events],
  );
  if (events.length === 0) return null;
  return (
    <section data-testid="troubles">
      <h3 class="heading">Recent failures</h3>
      <ul class="log">
        {groups.slice(0, MOST_SHOWN).map(([text, repeats]) => (
          <li key={text}>
            <span class="when">{session.ageOf(repeats[0].tick)}</span>
            <span>
              <Sentence phrases={phrasesOf(repeats[0], moment)} />
              {repeats.length > 1 && (
                <span class="count">
                  ×{repeats.length}
                  {events.length === MOST_READ && '+'}
                </span>
              )}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
