import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { MomentView } from '../../../runtime/history/moment-view.ts';
import type { Standing } from '../../../runtime/protocol/decisions/decision.ts';
import { isolated } from '../../../runtime/protocol/isolated.ts';
import { hostOf } from '../../model/decisions/candidates.ts';
import { standingsOf } from '../../model/decisions/standings.ts';
import { formatSeconds } from '../../model/format-amount.ts';
import type { Session } from '../../model/session.ts';
import { Empty } from '../empty.tsx';
import { reveal } from '../reveal.ts';
import type { Shown } from './inputs.tsx';
import { PlanView } from './plan-view.tsx';
import { ScoreTable } from './score-table.tsx';
import { TreeView } from './tree-view.tsx';

const SORTS: Record<Standing['is'], string> = {
  tree: 'behaviour tree',
  utility: 'utility set',
  goap: 'GOAP',
  unreadable: 'planner',
};

export function DecisionTab({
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
        <p>This tab shows its tree, its scores or its plan, and why an action is not running.</p>
      </Empty>
    );
  }
  const standings = standingsOf(moment, agent);
  if (standings.planners.length === 0) {
    return (
      <Empty title={`${isolated(agent.name)} has run no planner`}>
        <p>
          Give its kind a brain that is built on <code>behaviorTree</code>, <code>utilitySet</code>{' '}
          or <code>goap</code>. The Why tab explains any other action.
        </p>
      </Empty>
    );
  }
  const current = standings.candidates.findLast(({ isRunning }) => isRunning);
  return (
    <>
      <div class="filters decision-tools">
        <span>
          <b>{agent.name}</b>{' '}
          {current && (
            <button
              class="link"
              data-testid="current"
              title="Go to it in the list"
              onClick={() => (session.preferences.askedCandidate.value = current.id)}
            >
              {current.name}
            </button>
          )}
        </span>
        <label class="quiet">
          Why not <WhyNotPicker session={session} standings={standings} />
        </label>
      </div>
      <Planners key={agent.serial} session={session} standings={standings} />
    </>
  );
}

/** It opens on what is running, unless it has a question to answer. */
function Planners({ session, standings }: Shown): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (list.current!.querySelector('.explanation')) return;
    const running = list.current!.querySelectorAll(
      ':scope > :first-child .line[data-running=true]',
    );
    if (running.length > 0) reveal(running[running.length - 1].closest('li')!);
  }, []);
  return (
    <div
      ref={list}
      class="scroller decision"
      data-testid="decision"
      tabIndex={0}
      role="group"
      aria-label="Decision"
    >
      {standings.planners.map((planner) => (
        <Planner key={planner.id} session={session} standings={standings} planner={planner} />
      ))}
    </div>
  );
}

/** Its list does not follow what runs, since a list that changes cannot be held open. */
function WhyNotPicker({ session, standings }: Shown): JSX.Element {
  const { askedCandidate } = session.preferences;
  const { planners, candidates } = standings;
  const asked = candidates.find(({ id }) => id === askedCandidate.value);
  return (
    <select
      data-testid="why-not"
      value={asked?.id ?? ''}
      onChange={({ currentTarget }) => (askedCandidate.value = currentTarget.value || undefined)}
    >
      <option value="">pick an action</option>
      {planners
        .toSorted((one, other) => one.id.localeCompare(other.id))
        .map((planner) => (
          <optgroup key={planner.id} label={planner.name}>
            {candidates
              .filter((candidate) => candidate.planner === planner)
              .map(({ id, name }) => (
                <option value={id}>{name}</option>
              ))}
          </optgroup>
        ))}
    </select>
  );
}

function Planner({ planner, ...shown }: Shown & { planner: Standing }): JSX.Element {
  const { candidates, moment } = shown.standings;
  const host = hostOf(planner, candidates);
  const age = planner.is === 'utility' ? moment.time - planner.time : 0;
  return (
    <section data-testid="planner" data-name={planner.name} data-running={planner.isRunning}>
      <h3 class="facts">
        <b class="who">{planner.name}</b>
        <span>
          {SORTS[planner.is]}
          {host && ` in ${host.planner.name}`}
        </span>
        {!planner.isRunning && <span class="warning">not running, shown as it last stood</span>}
        {age > 0 && <span>scores recorded {formatSeconds(age)} ago</span>}
      </h3>
      {planner.is === 'tree' && <TreeView {...shown} planner={planner} />}
      {planner.is === 'utility' && <ScoreTable {...shown} planner={planner} />}
      {planner.is === 'goap' && <PlanView {...shown} planner={planner} />}
      {planner.is === 'unreadable' && (
        <h4 class="bad">
          Its definition cannot be read: {planner.problem}. The game may be newer than this panel.
        </h4>
      )}
    </section>
  );
}
