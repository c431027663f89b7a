import type { Standing } from '../../runtime/protocol/decisions/decision.ts';
import { hasFailed, unmetOf, type GoapDecision } from '../../runtime/protocol/decisions/goap.ts';
import type { Verdict } from '../../runtime/protocol/decisions/parts.ts';
import {
  taskOf,
  type DecidedNode,
  type TreeDecision,
} from '../../runtime/protocol/decisions/tree.ts';
import { vetoesOf, type UtilityDecision } from '../../runtime/protocol/decisions/utility.ts';
import { formatNumber } from '../../runtime/protocol/format-value.ts';
import type { Line } from './line.ts';

export const NODE_MARKS: Record<DecidedNode['state'], Line['mark']> = {
  idle: 'idle',
  running: 'idle',
  succeeded: 'yes',
  failed: 'no',
  aborted: 'idle',
  blocked: 'no',
  interrupted: 'no',
};

/** A decision in few enough lines for someone who is playing. */
export function linesOf(decision: Standing, time: number): Line[] {
  switch (decision.is) {
    case 'tree':
      return treeLines(decision, time);
    case 'utility':
      return utilityLines(decision, decision.isRunning, time);
    case 'goap':
      return goapLines(decision, decision.isRunning);
    case 'unreadable':
      return [{ mark: 'no', text: 'It cannot be read', depth: 0 }];
  }
}

function verdictLine({ holds, label }: Verdict, depth: number): Line {
  return { mark: holds === undefined ? 'idle' : holds ? 'yes' : 'no', text: label, depth };
}

function secondsLeft(due: number, time: number): string {
  return due === Infinity ? 'for ever' : `${Math.max(0, due - time).toFixed(1)} s`;
}

/** The active path in full. A branch beside it is one line, which names its task. */
function treeLines({ nodes }: TreeDecision, time: number): Line[] {
  const shown = nodes.filter(({ parent }) => !parent?.parent || parent.state === 'running');
  return shown.flatMap((node): Line[] => {
    const { type, label, depth, state, verdicts, due = 0 } = node;
    const lit = state === 'running';
    const task = taskOf(node);
    const name = !lit && depth > 0 && task !== node ? task.label : '';
    if (verdicts.length > 0) {
      const joint = node.needs === 'any' ? 'or' : 'and';
      return verdicts.map((verdict, at) => ({
        ...verdictLine(verdict, depth),
        ...(at === 0 ? { aside: name } : { text: `${joint} ${verdict.label}` }),
        lit,
      }));
    }
    const isTiming = state === (type === 'cooldown' ? 'blocked' : 'running') && due > time;
    const mark = lit && type === 'task' ? 'running' : NODE_MARKS[state];
    return [{ mark, text: label, depth, lit, aside: isTiming ? secondsLeft(due, time) : name }];
  });
}

/** Every score, with the factors of the chosen option and the vetoes of the others. */
function utilityLines({ options }: UtilityDecision, isRunning: boolean, time: number): Line[] {
  const best = Math.max(1, ...options.map(({ score }) => score));
  return options.flatMap((option): Line[] => {
    const { name, standing, score, readyAt, factors } = option;
    const lit = standing === 'chosen' && isRunning;
    const head = { text: name, depth: 0, lit };
    if (standing === 'cooling') {
      return [{ ...head, mark: 'no', aside: `cools ${secondsLeft(readyAt, time)}` }];
    }
    if (standing === 'vetoed') {
      const vetoes = vetoesOf(option).map((veto) => veto.name);
      return [
        {
          ...head,
          mark: 'no',
          text: `${name}: ${vetoes.join(', ') || 'no weight'}`,
          aside: 'veto',
        },
      ];
    }
    return [
      { ...head, mark: lit ? 'running' : 'idle', share: score / best, aside: formatNumber(score) },
      ...(lit ? factors : []).map(({ name: text, value }): Line => {
        return { mark: 'idle', text, depth: 1, share: value, aside: formatNumber(value) };
      }),
    ];
  });
}

/** Every goal, with the plan under its own, and what is missing under one that failed. */
function goapLines(decision: GoapDecision, isRunning: boolean): Line[] {
  const plan = decision.plan.flatMap(({ name, needs }, at): Line[] => {
    const lit = at === 0 && isRunning;
    return [
      { mark: lit ? 'running' : 'idle', text: `${at + 1}. ${name}`, depth: 1, lit },
      ...unmetOf(needs).map((need) => ({ ...verdictLine(need, 2), aside: 'needed' })),
    ];
  });
  return decision.goals.flatMap((goal): Line[] => {
    const { name, verdict, missing } = goal;
    const isPlanned = goal === decision.goal;
    const mark = verdict === 'met' ? 'yes' : hasFailed(goal) ? 'no' : 'idle';
    return [
      { mark, text: name, depth: 0, aside: verdict, lit: isPlanned && isRunning },
      ...(isPlanned ? plan : []),
      ...(missing ? [{ ...verdictLine(missing, 1), aside: 'missing' }] : []),
    ];
  });
}
