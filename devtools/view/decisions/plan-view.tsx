import type { JSX } from 'preact';
import type { Standing } from '../../../runtime/protocol/decisions/decision.ts';
import {
  hasFailed,
  type JudgedGoal,
  type PricedStep,
} from '../../../runtime/protocol/decisions/goap.ts';
import type { Verdict } from '../../../runtime/protocol/decisions/parts.ts';
import { formatNumber } from '../../../runtime/protocol/format-value.ts';
import { candidateId } from '../../model/decisions/candidates.ts';
import { verdictPhrases } from '../../model/decisions/decision-text.ts';
import { stackOfAction } from '../../model/decisions/input-trail.ts';
import { name } from '../../model/phrase.ts';
import { SourceLink } from '../source-link.tsx';
import { CandidateRow } from './candidate-row.tsx';
import { Condition, type Shown } from './inputs.tsx';
import { Mark } from './mark.tsx';
import { Reasons } from './reasons.tsx';

type Props = Shown & { planner: Standing & { is: 'goap' } };

export function PlanView(props: Props): JSX.Element {
  const { goals, goal, plan, steps, length, cost } = props.planner;
  const others = steps.filter((step) => !plan.includes(step));
  return (
    <>
      {goal && (
        <>
          <h4>
            Plan for <b>{goal.name}</b>, cost {formatNumber(cost)}
            {length > plan.length && `: the first ${plan.length} of ${length} steps`}
          </h4>
          <ol class="outline" data-testid="plan">
            {[...new Set(plan)].map((step) => (
              <StepRow key={step.place} {...props} step={step} />
            ))}
          </ol>
        </>
      )}
      <h4>Goals, by priority</h4>
      <ul class="outline">
        {goals.map((one) => (
          <GoalRow {...props} goal={one} />
        ))}
      </ul>
      {others.length > 0 && <h4>{goal ? 'Other steps' : 'Steps'}</h4>}
      <ul class="outline">
        {others.map((step) => (
          <StepRow key={step.place} {...props} step={step} />
        ))}
      </ul>
    </>
  );
}

function GoalRow({ planner, goal, ...shown }: Props & { goal: JudgedGoal }): JSX.Element {
  const { verdict, wants, missing } = goal;
  const phrases = [name(goal.name), ...verdictPhrases(goal, planner), '.'];
  return (
    <li data-testid="goal" data-name={goal.name} data-verdict={verdict}>
      <div class="line">
        <span class="clause">
          <Mark
            is={
              verdict === 'met'
                ? 'yes'
                : hasFailed(goal)
                  ? 'no'
                  : goal === planner.goal
                    ? 'running'
                    : 'idle'
            }
          />
          <b>{goal.name}</b>
        </span>
        <span class={hasFailed(goal) ? 'note bad' : 'note'}>{verdict}</span>
      </div>
      <Conditions {...shown} lead="wants" verdicts={wants} />
      {hasFailed(goal) && (
        <div class="explanation">
          <Reasons {...shown} reasons={[{ phrases, reads: missing }]} />
        </div>
      )}
    </li>
  );
}

/** A step that the plan takes more than once is listed once, with each of its turns. */
function StepRow({ planner, step, ...shown }: Props & { step: PricedStep }): JSX.Element {
  const { cost, needs, action, place } = step;
  const { history } = shown.session.game.trace;
  const turns = planner.plan.flatMap((one, at) => (one === step ? at + 1 : []));
  const price = Number.isNaN(cost)
    ? 'just failed'
    : cost === Infinity
      ? 'ruled out'
      : `cost ${formatNumber(cost)}`;
  return (
    <li data-testid="step" data-active={planner.isRunning && turns[0] === 1}>
      <CandidateRow
        {...shown}
        id={candidateId(planner, place)}
        below={<Conditions {...shown} lead="needs" verdicts={needs} />}
        mark={Number.isFinite(cost) ? 'idle' : 'no'}
      >
        <span class="note">
          {turns.length > 0 && `step ${turns.join(', ')} · `}
          {price}
        </span>
        <SourceLink
          stack={stackOfAction(history, action) ?? stackOfAction(history, planner.name)}
        />
      </CandidateRow>
    </li>
  );
}

function Conditions({
  verdicts,
  ...rest
}: Shown & { lead: string; verdicts: readonly Verdict[] }): JSX.Element {
  return (
    <>
      {verdicts.map((verdict) => (
        <div class="line factor">
          <Condition {...rest} verdict={verdict} />
        </div>
      ))}
    </>
  );
}
