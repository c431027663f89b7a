import {
  hasFailed,
  unmetOf,
  type GoapDecision,
  type JudgedGoal,
  type PricedStep,
} from '../../../runtime/protocol/decisions/goap.ts';
import { formatNumber } from '../../../runtime/protocol/format-value.ts';
import { joined, name } from '../phrase.ts';
import { verdictPhrases } from './decision-text.ts';
import { because, conditionReason, type Reason } from './reason.ts';

/** What the plan is for, and what lets a step of it run. */
export function goapGrounds(step: PricedStep, { goal }: GoapDecision): Reason[] {
  const wants = unmetOf(goal?.wants ?? []).map((want) => {
    return conditionReason('', want, ' does not hold, and ', name(goal!.name), ' wants it.');
  });
  const needs = step.needs.filter(({ holds }) => holds);
  return [...wants, ...needs.map((need) => conditionReason('Its need ', need, ' holds.'))];
}

export function goapObstacles(step: PricedStep, decision: GoapDecision): Reason[] {
  const { plan, goals, steps } = decision;
  const place = plan.indexOf(step);
  const needs = unmetOf(step.needs).map((need) => {
    const makers = (place > 0 ? plan.slice(0, place) : steps).filter(({ meets }) =>
      meets.includes(need),
    );
    const who =
      makers.length > 0
        ? joined(
            [...new Set(makers)].map((maker) => name(maker.name)),
            ' or ',
          )
        : ['no step'];
    return conditionReason(
      'Its need ',
      need,
      ' does not hold, and ',
      ...who,
      ' can bring it about.',
    );
  });
  if (place > 0) {
    return [
      because(`It is step ${place + 1} of the plan, after `, name(plan[place - 1].name), '.'),
      ...needs,
    ];
  }
  const served = goals.filter((goal) => serves(step, goal, decision));
  const purposes = served.flatMap((goal) => goalReasons(goal, step, decision));
  if (served.length === 0) purposes.push(because('No goal depends on anything that it does.'));
  return [...costReasons(step), ...needs, ...purposes];
}

function costReasons({ cost, action }: PricedStep): Reason[] {
  if (cost === Infinity) return [because('Its cost was Infinity, which rules it out.')];
  if (!Number.isNaN(cost)) return [];
  return [{ phrases: ['It had just failed, so the search left it out.'], ended: action }];
}

/** Whether a step meets a want of a goal, or a need of a step that does, and so on. */
function serves(step: PricedStep, { wants }: JudgedGoal, { steps }: GoapDecision): boolean {
  const useful = new Set(wants);
  for (const condition of useful) {
    const makers = steps.filter(({ meets }) => meets.includes(condition));
    for (const need of makers.flatMap(({ needs }) => needs)) useful.add(need);
  }
  return step.meets.some((condition) => useful.has(condition));
}

function goalReasons(goal: JudgedGoal, step: PricedStep, decision: GoapDecision): Reason[] {
  const { plan, length, cost } = decision;
  const lead = ['It serves ', name(goal.name)];
  if (goal === decision.goal) {
    if (!Number.isFinite(step.cost)) return [];
    const without =
      length > plan.length
        ? `, but is not among the plan's first ${plan.length} steps.`
        : `, but the cheapest plan, at ${formatNumber(cost)}, does without it.`;
    return [because(...lead, without, ` It costs ${formatNumber(step.cost)}.`)];
  }
  const phrases = [...lead, ', which', ...verdictPhrases(goal, decision), '.'];
  if (hasFailed(goal)) {
    return [{ phrases, reads: step.needs.includes(goal.missing!) ? undefined : goal.missing }];
  }
  const held = goal.verdict === 'met' ? goal.wants : [];
  return [{ phrases }, ...held.map((want) => conditionReason('', want, ' holds.'))];
}
