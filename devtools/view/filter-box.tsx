import type { JSX } from 'preact';
import { EMPTY_DRAFT } from '../model/breakpoints.ts';
import { formatCount } from '../model/format-amount.ts';
import type { Session } from '../model/session.ts';
import { ConditionBox } from './condition-box.tsx';
import { Icon } from './icon.tsx';

interface Props {
  readonly session: Session;
}

/** The box that filters the agents, and the other things that its condition is good for. */
export function FilterBox({ session }: Props): JSX.Element {
  const { recording, readOnly } = session.game;
  return (
    <div class="ask">
      <Field session={session} />
      {recording === undefined && !readOnly && <BreakButton session={session} />}
      <FindButton session={session} />
    </div>
  );
}

function Field({ session }: Props): JSX.Element {
  const { list, preferences } = session;
  const onLeave = ({ key, shiftKey, target }: KeyboardEvent): void => {
    const condition = list.condition.peek();
    if (key === 'Enter' && shiftKey && condition) return session.search.start(condition);
    const first = list.agents.peek().at(0) ?? list.shared.peek().at(0)?.serial;
    if (first === undefined) return;
    session.search.close();
    session.selection.select(session.moment.peek()?.board(first));
    const panel = (target as Element).closest('.panel')!;
    queueMicrotask(() => panel.querySelector<HTMLElement>('.agents [role=grid]')?.focus());
  };
  return (
    <ConditionBox
      label="Filter agents"
      placeholder="A name, or a condition: alert > 0.5"
      testId="filter"
      text={preferences.search.value}
      error={list.question.value.error}
      questions={list.questions}
      onInput={(text) => (preferences.search.value = text)}
      onLeave={onLeave}
    >
      <MatchCount session={session} />
      {preferences.search.value !== '' && (
        <button
          class="wipe"
          aria-label="Clear the filter"
          title="Clear"
          onClick={() => (preferences.search.value = '')}
        >
          <Icon name="clear" />
        </button>
      )}
    </ConditionBox>
  );
}

// Apart from the box, which is then not rendered anew on every tick.
function MatchCount({ session }: Props): JSX.Element {
  const total = session.moment.value?.agents.length ?? 0;
  const { words, condition, error } = session.list.question.value;
  return (
    <span class="quiet" data-testid="agent-count" title={error?.message}>
      {(words ?? condition) && `${formatCount(session.list.agents.value.length)} of `}
      {error ? 'not applied' : formatCount(total)}
    </span>
  );
}

function BreakButton({ session }: Props): JSX.Element {
  const condition = session.list.condition.value?.text;
  return (
    <button
      data-testid="break-when"
      title={condition ? 'Set a breakpoint on this condition' : 'Type a condition first'}
      disabled={condition === undefined}
      onClick={() => (session.breakpoints.draft.value = { ...EMPTY_DRAFT, condition: condition! })}
    >
      Break when true
    </button>
  );
}

function FindButton({ session }: Props): JSX.Element {
  const condition = session.list.condition.value;
  return (
    <button
      data-testid="find"
      title={condition ? 'Find when it was true (Shift+Enter)' : 'Type a condition first'}
      disabled={condition === undefined}
      onClick={() => session.search.start(condition!)}
    >
      Find in history
    </button>
  );
}
