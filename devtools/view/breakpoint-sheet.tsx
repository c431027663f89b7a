import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { EMPTY_DRAFT, type BreakpointDraft, type BreakpointEntry } from '../model/breakpoints.ts';
import { countOf } from '../model/format-amount.ts';
import type { Session } from '../model/session.ts';
import { ConditionBox } from './condition-box.tsx';
import { Icon } from './icon.tsx';

const EFFECTS: Record<BreakpointEntry['effect'], string> = {
  game: 'hold the game',
  agent: 'hold that agent',
  debugger: 'stop in the JavaScript debugger',
};

const HINTS: Record<BreakpointEntry['effect'], string> = {
  game: 'The game pauses after the step in which the condition turns true.',
  agent: 'The agent stops thinking when the condition turns true. The game runs on.',
  debugger: 'The page stops inside the write, with the writer on the stack. DevTools must be open.',
};

/** The form for one breakpoint, above the list of them all. It is open while there is a draft. */
export function BreakpointSheet({ session }: { session: Session }): JSX.Element {
  const { breakpoints } = session;
  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void sheet.current!.togglePopover(true));
  return (
    <div
      ref={sheet}
      id="breakpoint-sheet"
      popover="auto"
      role="dialog"
      aria-label="Breakpoints"
      class="sheet"
      onBeforeToggle={({ newState }) => {
        if (newState === 'closed') breakpoints.draft.value = undefined;
      }}
      onKeyDown={(event) => {
        // DevTools would open its drawer.
        if (event.key === 'Escape') event.stopPropagation();
      }}
    >
      <DraftForm session={session} draft={breakpoints.draft.value ?? EMPTY_DRAFT} />
      {breakpoints.all.length > 0 && (
        <ul aria-label="Breakpoints">
          {breakpoints.all.map((entry) => (
            <Entry key={entry.id} session={session} entry={entry} />
          ))}
        </ul>
      )}
    </div>
  );
}

function DraftForm({ session, draft }: { session: Session; draft: BreakpointDraft }): JSX.Element {
  const { breakpoints, list } = session;
  const form = useRef<HTMLDivElement>(null);
  const [refusal, setRefusal] = useState<string>();
  // The sheet is shown after its children are laid out, and only then can they take the focus.
  useLayoutEffect(
    () => queueMicrotask(() => form.current?.querySelector('input')!.focus()),
    [draft.id],
  );

  const question = draft.condition.trim() === '' ? {} : list.questions.compile(draft.condition);
  const selected = session.selection.lastSeen.value;
  const agents = draft.agent ? [draft.agent] : [];
  if (selected?.role === 'agent' && selected.entity !== draft.agent?.entity) {
    agents.push({ entity: selected.entity, name: selected.name });
  }
  const change = (part: Partial<BreakpointDraft>): void => {
    breakpoints.draft.value = { ...draft, ...part };
    setRefusal(undefined);
  };
  const submit = (): void => {
    if (question.condition === undefined) return;
    const reason = breakpoints.put(draft);
    setRefusal(reason);
    if (reason === undefined)
      breakpoints.draft.value = draft.id === undefined ? undefined : EMPTY_DRAFT;
  };

  return (
    <div class="draft" ref={form}>
      <span class="quiet">When</span>
      <ConditionBox
        label="Condition of the breakpoint"
        placeholder="alert > 0.5 && !isSet(target)"
        testId="break-condition"
        text={draft.condition}
        error={question.error}
        questions={list.questions}
        onInput={(condition) => change({ condition })}
        onLeave={({ key }) => key === 'Enter' && submit()}
      />
      <span class="quiet">For</span>
      <div class="choices">
        <select
          aria-label="For which agent"
          data-testid="break-agent"
          title="Select an agent in the list to have it offered here"
          value={draft.agent?.entity ?? 'any'}
          onChange={({ currentTarget }) =>
            change({ agent: agents[currentTarget.selectedIndex - 1] ?? null })
          }
        >
          <option value="any">any agent</option>
          {agents.map(({ entity, name }) => (
            <option value={entity}>{name}</option>
          ))}
        </select>
        <select
          aria-label="What happens"
          data-testid="break-effect"
          value={draft.effect}
          onChange={({ currentTarget }) =>
            change({ effect: currentTarget.value as BreakpointEntry['effect'] })
          }
        >
          {Object.entries(EFFECTS).map(([effect, text]) => (
            <option value={effect}>{text}</option>
          ))}
        </select>
        {draft.id !== undefined && (
          <button class="outlined" onClick={() => (breakpoints.draft.value = EMPTY_DRAFT)}>
            Cancel
          </button>
        )}
        <button
          class="outlined primary"
          data-testid="break-submit"
          disabled={!question.condition}
          onClick={submit}
        >
          {draft.id === undefined ? 'Add' : 'Update'}
        </button>
      </div>
      <p class={refusal ? 'bad' : 'quiet'} role="status">
        {refusal ?? HINTS[draft.effect]}
      </p>
    </div>
  );
}

function Entry({ session, entry }: { session: Session; entry: BreakpointEntry }): JSX.Element {
  const { breakpoints } = session;
  const { id, condition, agent, effect, enabled } = entry;
  const hits = breakpoints.hits.value.get(id) ?? 0;
  // The game may have been reloaded without a key that the condition names.
  const { error } = session.list.questions.compile(condition);
  return (
    <li
      data-testid="breakpoint"
      class={enabled ? '' : 'off'}
      aria-current={breakpoints.draft.value?.id === id}
    >
      <label>
        <input
          type="checkbox"
          data-testid="break-enabled"
          checked={enabled}
          onChange={() => breakpoints.enable(id, !enabled)}
        />
        <span>
          <code>{condition}</code>
          <span class="quiet">
            <bdi>{agent?.name ?? 'Any agent'}</bdi> · {EFFECTS[effect]}
            {hits > 0 && <span class="warning"> · {countOf(hits, 'hit')}</span>}
          </span>
          {error && <span class="bad">{error.message}</span>}
        </span>
      </label>
      <button data-testid="break-edit" onClick={() => (breakpoints.draft.value = entry)}>
        Edit
      </button>
      <button
        data-testid="break-remove"
        aria-label={`Remove ${condition}`}
        title="Remove"
        onClick={() => breakpoints.remove(id)}
      >
        <Icon name="clear" />
      </button>
    </li>
  );
}
