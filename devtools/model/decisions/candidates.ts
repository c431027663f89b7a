import type { Standing } from '../../../runtime/protocol/decisions/decision.ts';
import { name } from '../phrase.ts';
import { goapGrounds, goapObstacles } from './goap-reasons.ts';
import { because, type Reason } from './reason.ts';
import { treeGrounds, treeObstacles } from './tree-reasons.ts';
import { utilityGrounds, utilityObstacles } from './utility-reasons.ts';

/** Something that a planner can run: a task or a subtree, an option or a step. */
export interface Candidate {
  /** The same from tick to tick, and for agents of one kind. */
  readonly id: string;
  readonly planner: Standing;
  readonly name: string;
  readonly action: string;
  readonly isRunning: boolean;
  /** Why it runs, or why it does not, as far as its own planner goes. */
  reasons(): Reason[];
}

export function candidateId(planner: Standing, place: number): string {
  return `${place} ${planner.id}`;
}

export function candidatesOf(planner: Standing, time: number): Candidate[] {
  const base = (place: number, isCurrent: boolean) => {
    return { id: candidateId(planner, place), planner, isRunning: planner.isRunning && isCurrent };
  };
  switch (planner.is) {
    case 'tree':
      return planner.nodes
        .filter(({ type }) => type === 'task' || type === 'subtree')
        .map((node) => ({
          ...base(node.place, node.state === 'running'),
          name: node.label,
          action: node.label,
          reasons: () => (node.state === 'running' ? treeGrounds(node) : treeObstacles(node, time)),
        }));
    case 'utility':
      return planner.options.map((option) => ({
        ...base(option.place, option === planner.chosen),
        name: option.name,
        action: option.action,
        reasons: () =>
          planner.isRunning && option === planner.chosen
            ? utilityGrounds(option)
            : utilityObstacles(option, planner, time),
      }));
    case 'goap':
      return planner.steps.map((step) => ({
        ...base(step.place, step === planner.plan[0]),
        name: step.name,
        action: step.action,
        reasons: () => (step === planner.plan[0] ? goapGrounds : goapObstacles)(step, planner),
      }));
    case 'unreadable':
      return [];
  }
}

/** The candidate of another planner that runs this one. */
export function hostOf(planner: Standing, all: readonly Candidate[]): Candidate | undefined {
  const hosts = all.filter((one) => one.planner !== planner && one.action === planner.name);
  return hosts.find(({ isRunning }) => isRunning) ?? hosts.at(0);
}

/** A candidate's reasons, after those of each planner above it that is not running it. */
export function reasonsOf(candidate: Candidate, all: readonly Candidate[]): Reason[] {
  const { planner } = candidate;
  const host = hostOf(planner, all);
  if (planner.isRunning || host === undefined || host.isRunning) return candidate.reasons();
  // Two planners may each have an action that is named like the other.
  const outer = reasonsOf(
    host,
    all.filter((one) => one.planner !== planner),
  );
  const own = candidate.reasons();
  return [
    because(
      'It belongs to ',
      name(planner.name),
      ', which ',
      name(host.planner.name),
      ' is not running:',
    ),
    ...outer,
    because('When ', name(planner.name), ' last ran:'),
    ...own,
  ];
}
