import type { JSX } from 'preact';
import { whyOf, type Why } from '../../runtime/history/why.ts';
import { isolated } from '../../runtime/protocol/isolated.ts';
import type { Answer } from '../model/answer.ts';
import { writePhrases } from '../model/event-text.ts';
import { changesJustBefore, failuresJustBefore } from '../model/just-before.ts';
import type { Session } from '../model/session.ts';
import { Chain } from './chain.tsx';
import { Grounds } from './decisions/grounds.tsx';
import { Empty } from './empty.tsx';
import { Sentence } from './sentence.tsx';
import { WriterList } from './writer-list.tsx';

export function WhyTab({ session }: { session: Session }): JSX.Element {
  const { inquiry } = session;
  const answer = inquiry.answer.value;
  if (answer === undefined) {
    return (
      <Empty title="Why did it do that?">
        <p>
          Select an agent, or pick a value on its board or an event in the log, to see the recorded
          causes.
        </p>
      </Empty>
    );
  }
  const { title, why, lack, subject } = answer;
  const selected = session.board.value;
  return (
    <div class="scroller why" data-testid="why" tabIndex={0} role="group" aria-label="Why">
      <header>
        <h2 data-testid="question">
          <Sentence phrases={title} />
        </h2>
        {inquiry.isPicked.value && selected?.role === 'agent' && (
          <button
            class="link"
            data-testid="why-doing"
            title={`Back to why ${isolated(selected.name)} is doing what it does`}
            onClick={() => inquiry.reset()}
          >
            Back to its action
          </button>
        )}
      </header>
      {why ? (
        <Causes session={session} answer={answer} why={why} />
      ) : (
        <p class="quiet" data-testid="lack">
          {lack}
        </p>
      )}
      {subject && (
        <WriterList
          key={`${subject.board.serial} ${subject.key}`}
          session={session}
          mark={{ board: subject.board.serial, key: subject.key }}
        />
      )}
    </div>
  );
}

interface CausesProps {
  readonly session: Session;
  readonly answer: Answer;
  readonly why: Why;
}

function Causes({ session, answer, why }: CausesProps): JSX.Element {
  const { replaced } = why;
  const old = replaced?.steps.find(({ role }) => role === 'subject')?.event;
  return (
    <>
      <Chain session={session} answer={answer} why={why} />
      {replaced && old?.type === 'action-ended' && (
        <section data-testid="replaced">
          <h3>
            {old.outcome === 'aborted' ? 'It replaced' : 'It followed'} <b>{old.action}</b>
          </h3>
          <Chain session={session} answer={answer} why={replaced} />
        </section>
      )}
      <Failures session={session} answer={answer} why={replaced ?? why} />
      <Grounds session={session} why={why} />
      <Circumstances session={session} answer={answer} why={why} />
    </>
  );
}

/** A failure's chain ends with it, though its reason may lie in a child that failed first. */
function Failures({ session, answer, why }: CausesProps): JSX.Element | null {
  const { history } = session.game.trace;
  const { event } = why.steps.find(({ role }) => role === 'subject')!;
  const failures = failuresJustBefore(history, event);
  if (failures.length === 0) return null;
  return (
    <section data-testid="failed-before">
      <h3>Failed just before, on the same tick</h3>
      {failures.map(({ id }) => (
        <Chain session={session} answer={answer} why={whyOf(history.segments, id)!} />
      ))}
    </section>
  );
}

/** Where an action chose by reading the board, the chain ends. This gives the next thing to ask. */
function Circumstances({ session, answer, why }: CausesProps): JSX.Element | null {
  const { is, event } = (why.replaced ?? why).steps.at(-1)!;
  const isChoice =
    is === 'writer' && event.type !== 'write' && ('actor' in event || event.type === 'doing');
  const changes = isChoice ? changesJustBefore(session.game.trace.history, event) : [];
  if (changes.length === 0) return null;
  return (
    <section data-testid="just-before">
      <h3>Changed just before</h3>
      <p class="quiet">Reads are not recorded, so any of these may or may not be the reason.</p>
      <ul class="rows">
        {changes.map((change) => (
          <li>
            <span>
              <Sentence phrases={writePhrases(change, answer.moment)} />
            </span>
            <button class="link" onClick={() => session.inquiry.explain(change.id)}>
              Why
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
