import type { Decision } from '../../../runtime/protocol/decisions/decision.ts';
import {
  hasFailed,
  type GoapDecision,
  type JudgedGoal,
} from '../../../runtime/protocol/decisions/goap.ts';
import { runningTasksOf, type TreeDecision } from '../../../runtime/protocol/decisions/tree.ts';
import type {
  ScoredFactor,
  ScoredOption,
  UtilityDecision,
} from '../../../runtime/protocol/decisions/utility.ts';
import { formatNumber } from '../../../runtime/protocol/format-value.ts';
import { countOf } from '../format-amount.ts';
import { bad, code, joined, name, quiet, quoted, type Phrase } from '../phrase.ts';

/** A decision as one sentence, for the log and the chain. */
export function decisionPhrases(decision: Decision): Phrase[] {
  switch (decision.is) {
    case 'tree':
      return [name(decision.name), ...treePhrases(decision)];
    case 'utility':
      return [name(decision.name), ...utilityPhrases(decision)];
    case 'goap':
      return [...turnPhrases(decision), name(decision.name), ...goapPhrases(decision)];
    case 'unreadable':
      return [bad(`A ${decision.name} planner's decision cannot be read: ${decision.problem}`)];
  }
}

function treePhrases(tree: TreeDecision): Phrase[] {
  const { state } = tree.nodes[0];
  const tasks = runningTasksOf(tree).map(({ label }) => name(label));
  const gates = tree.nodes.filter((node) => ['blocked', 'interrupted'].includes(node.state));
  const stopped =
    gates.length > 0
      ? [quiet(`; turned back at ${gates.map(({ label }) => `“${label}”`).join(', ')}`)]
      : [];
  if (tasks.length > 0) return [' runs ', ...joined(tasks, ' and '), ...stopped];
  if (state === 'running') return [' is between tasks', ...stopped];
  if (state === 'idle') return [' has not started'];
  if (state === 'aborted') return [' was aborted'];
  return state === 'succeeded' ? [' succeeded'] : [' failed', ...stopped];
}

export function inputText({ input }: ScoredFactor): string {
  return input === undefined ? 'unset' : formatNumber(input);
}

function scored(option: ScoredOption): Phrase[] {
  const { standing, score } = option;
  const figure = standing === 'vetoed' ? 'vetoed' : formatNumber(score);
  return [name(option.name), quiet(` (${figure})`)];
}

function utilityPhrases({ options, chosen, former, cause }: UtilityDecision): Phrase[] {
  const because = cause ? [', with ', code(cause.name), ` at ${inputText(cause)}`] : [];
  if (chosen === undefined)
    return [' chose nothing: every option is vetoed or cooling down', ...because];
  const [second] = options
    .filter(({ standing }) => standing === 'outscored')
    .sort((one, other) => other.total - one.total);
  const rival = former === undefined || former === chosen ? second : former;
  const over = rival ? [' over ', ...scored(rival)] : [];
  return [former === chosen ? ' kept ' : ' chose ', ...scored(chosen), ...over, ...because];
}

function goapPhrases(decision: GoapDecision): Phrase[] {
  const { goal, goals, plan, length, cost } = decision;
  if (goal !== undefined) {
    const steps = plan.map((step) => name(step.name));
    if (length > plan.length) steps.push(`${length - plan.length} more`);
    const price = quiet(` (cost ${formatNumber(cost)})`);
    return [' planned ', ...joined(steps, ' → '), ' for ', name(goal.name), price];
  }
  const open = goals.find(hasFailed) ?? goals.find(({ verdict }) => verdict !== 'met');
  if (open === undefined) return [' has met every goal'];
  return [' has no plan: ', name(open.name), ...verdictPhrases(open, decision)];
}

function turnPhrases({ cause }: GoapDecision): Phrase[] {
  if (cause === undefined) return [];
  return ['After ', quoted(cause.label), cause.holds ? ' came to hold, ' : ' ceased to hold, '];
}

/** What became of a goal, to follow its name. */
export function verdictPhrases(goal: JudgedGoal, decision: GoapDecision): Phrase[] {
  switch (goal.verdict) {
    case 'met':
      return [' is met'];
    case 'planned':
      return [' is what the plan is for'];
    case 'outranked':
      return [' is outranked by ', name(decision.goal?.name ?? 'another goal')];
    case 'waiting':
      return [' is waiting for its search'];
    case 'unreachable':
      return [
        ' is unreachable, since no usable step brings about ',
        goal.missing ? quoted(goal.missing.label) : 'what it needs',
      ];
    case 'conflict':
      return [' is out of reach, since its steps undo what others need'];
    case 'out of budget':
      return [` was given up after ${countOf(decision.maxNodes, 'state')}, which is maxNodes`];
  }
}
