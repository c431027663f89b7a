import {
  AiSystem,
  behaviorTree,
  type Action,
  type Agent,
  type AiOptions,
  type Branch,
  type Status,
} from 'boardsight';
import { layout } from '../../support/guard-layout.ts';

/** One agent on a tree, with tasks that log their starts and ends. */
export class Rig {
  readonly ai: AiSystem;
  agent!: Agent;
  readonly #log: string[] = [];

  constructor(options?: AiOptions) {
    this.ai = new AiSystem(options);
  }

  /** A task that runs for ever, or ends at once with a status, or asks a function. */
  task(name: string, tick: Status | Action['tick'] = 'running'): Action {
    return {
      name,
      start: () => void this.#log.push(`+${name}`),
      tick: typeof tick === 'string' ? () => tick : tick,
      stop: (_agent, _state, outcome) => void this.#log.push(`${name} ${outcome}`),
    };
  }

  run(root: Branch): Agent {
    this.agent = this.ai.add(1, { name: 'guard', layout, brain: behaviorTree('guard', root) });
    return this.agent;
  }

  /** What has happened since it was last asked. */
  news(): string {
    return this.#log.splice(0).join(', ');
  }

  step(seconds = 1): string {
    this.ai.step(seconds);
    return this.news();
  }

  steps(count: number): string[] {
    return Array.from({ length: count }, () => this.step());
  }
}
