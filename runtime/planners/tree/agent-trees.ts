import type { ActionRun } from '../../agents/action-run.ts';
import type { Agent } from '../../agents/agent.ts';
import type { Kind } from '../../agents/kind.ts';
import type { TreeRun } from './tree-run.ts';

interface Entry {
  /** A reload gives the agent a new one, also when the kind is the same object. */
  readonly brain: ActionRun | null;
  readonly runs: TreeRun[];
}

const NONE: readonly TreeRun[] = [];

// By kind first, and weakly, so that a reload leaves the old trees behind.
const entries = /* @__PURE__ */ new WeakMap<Kind, WeakMap<Agent, Entry>>();

/** The trees that an agent has run since it was added or reloaded. Most agents have one. */
export function runsOf(agent: Agent): readonly TreeRun[] {
  const entry = entries.get(agent.kind)?.get(agent);
  return entry !== undefined && entry.brain === agent.brain ? entry.runs : NONE;
}

export function listRun(run: TreeRun): void {
  const { agent } = run;
  const byAgent = entries.get(agent.kind) ?? new WeakMap<Agent, Entry>();
  entries.set(agent.kind, byAgent);
  byAgent.set(agent, { brain: agent.brain, runs: runsOf(agent).concat(run) });
}
