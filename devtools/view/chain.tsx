import type { JSX } from 'preact';
import type { EventId } from '../../runtime/history/trace-event.ts';
import type { Why, WhyStep } from '../../runtime/history/why.ts';
import { previousChangeOf } from '../../runtime/history/key-events.ts';
import type { Answer } from '../model/answer.ts';
import { writerText } from '../model/event-text.ts';
import { isTrouble } from '../model/event-topic.ts';
import { formatCount } from '../model/format-amount.ts';
import type { Session } from '../model/session.ts';
import { stepFacts, stepPhrases } from '../model/step-text.ts';
import { Sentence } from './sentence.tsx';
import { SourceLink } from './source-link.tsx';

interface Props {
  readonly session: Session;
  readonly answer: Answer;
}

/** A chain of causes, newest first. Steps keep their elements, so a click lands in a live game. */
export function Chain({ session, answer, why }: Props & { why: Why }): JSX.Element {
  return (
    <ol class="chain">
      {why.steps.map((step, index) => (
        <Step key={index} session={session} answer={answer} step={step} />
      ))}
      {why.cut && (
        <li class="end warning" data-testid="cut">
          What came before this is no longer held.
        </li>
      )}
      {why.shortened && <li class="end quiet">There are more steps than are listed here.</li>}
    </ol>
  );
}

function Step({ session, answer, step }: Props & { step: WhyStep }): JSX.Element {
  const { is, event, role, stack } = step;
  const { inquiry, playhead } = session;
  const start = startBehind(step);
  const facts = [
    `tick ${formatCount(event.tick)}`,
    ...stepFacts(step, answer.moment, answer.owner),
  ];
  const { history } = session.game.trace;
  const previous =
    role === 'effect' || is === 'writer' ? undefined : previousChangeOf(history.segments, event);
  const overwritten = previous === undefined ? undefined : history.event(previous)?.writer;
  return (
    <li
      data-testid="why-step"
      data-is={is}
      data-role={role}
      aria-current={is === 'event' && playhead.event.value === event.id ? 'step' : undefined}
      style={{ '--dot': `var(--${colourOf(step)})` }}
    >
      <button class="what" title="Move the playhead here" onClick={() => inquiry.visit(event.id)}>
        {role === 'effect' && <span class="quiet">Set off: </span>}
        <Sentence phrases={stepPhrases(step, answer.moment)} />
      </button>
      <p class="facts">
        {facts.map((fact) => (
          <span>{fact}</span>
        ))}
        <SourceLink stack={stack} />
        {start !== undefined && (
          <span>
            <button class="link" data-testid="further" onClick={() => inquiry.explain(start)}>
              why {step.writer.name} started
            </button>
          </span>
        )}
        {previous !== undefined && (
          <span>
            <button
              class="link"
              data-testid="previous-change"
              onClick={() => inquiry.follow(previous)}
            >
              previous change
              {overwritten && overwritten !== event.writer && `, by ${writerText(overwritten)}`}
            </button>
          </span>
        )}
      </p>
    </li>
  );
}

/** The start of the action that a cause stands for, which has a chain of its own. */
function startBehind({ is, role, event }: WhyStep): EventId | undefined {
  if (is === 'writer') return event.writer.kind === 'action' ? event.trigger : undefined;
  return role === 'cause' && event.type === 'action-started' ? event.id : undefined;
}

function colourOf({ is, event }: WhyStep): string {
  if (is === 'writer') return event.writer.kind === 'sensor' ? 'vector3' : 'quiet';
  if (isTrouble(event)) return 'bad';
  if (event.type === 'write') return event.key.type;
  if (event.type === 'detail') return 'warning';
  return 'actor' in event || event.type === 'doing' ? 'accent' : 'quiet';
}
