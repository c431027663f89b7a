import type { JSX } from 'preact';
import type { Why } from '../../../runtime/history/why.ts';
import { standingsOf } from '../../model/decisions/standings.ts';
import type { Session } from '../../model/session.ts';
import { Reasons } from './reasons.tsx';

/** For the start of an action: all that its planners went by, where a chain names only one cause. */
export function Grounds({ session, why }: { session: Session; why: Why }): JSX.Element | null {
  const event = why.steps.find(({ role }) => role === 'subject')?.event;
  if (event?.type !== 'action-started') return null;
  const moment = session.game.trace.history.at(event.tick);
  const agent = moment?.board(event.board.serial);
  if (!moment || !agent) return null;
  const running = moment.runningOf(agent).map(({ name }) => name);
  const above = running.slice(0, running.lastIndexOf(event.action) + 1);
  const standings = standingsOf(moment, agent);
  const chosen = standings.candidates.filter(
    ({ isRunning, action }) => isRunning && above.includes(action),
  );
  return (
    <>
      {chosen.reverse().map((candidate) => {
        const { id, name, planner } = candidate;
        const reasons = candidate.reasons();
        const show = (): void => {
          session.preferences.askedCandidate.value = id;
          session.preferences.tab.value = 'Decision';
        };
        return (
          reasons.length > 0 && (
            <section key={id} data-testid="grounds">
              <header>
                <h3>
                  What <b>{planner.name}</b> went by for <b>{name}</b>
                </h3>
                <button class="link" onClick={show}>
                  Decision
                </button>
              </header>
              <Reasons session={session} standings={standings} reasons={reasons} />
            </section>
          )
        );
      })}
    </>
  );
}
