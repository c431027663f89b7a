import { BehaviourTree, convertMDSLToJSON, State } from 'mistreevous';
import type { Contender } from '../measure.ts';
import { TASK_NAMES, TASKS, Watch, type Guard } from './workload.ts';

const task = (number: number, guard = ''): string =>
  `action [work, ${number}] entry(begin) ${guard}`;
const [flee, rest, attack, chase, investigate, lookAround, patrol, stand] = TASK_NAMES.keys();
const LENGTHS = Object.values(TASKS);

// Its selector never goes back to an earlier child, so each branch has a guard that also gives way
// to those above it.
const DEFINITION = convertMDSLToJSON(`root {
  selector {
    sequence while(isHurt) { ${task(flee)} ${task(rest)} }
    selector while(mayFight) {
      ${task(attack, 'while(isInReach)')}
      ${task(chase, 'until(isInReach)')}
    }
    sequence while(mayInvestigate) { ${task(investigate)} ${task(lookAround)} }
    sequence while(mayPatrol) { ${task(patrol)} ${task(stand)} }
  }
}`);

class Mind {
  [name: string]: unknown;
  readonly guard: Guard;
  readonly watch: Watch;

  constructor(guard: Guard, watch: Watch) {
    this.guard = guard;
    this.watch = watch;
  }

  isHurt(): boolean {
    return this.guard.health < 30;
  }

  mayFight(): boolean {
    return !this.isHurt() && this.guard.target !== null;
  }

  isInReach(): boolean {
    return this.guard.distance <= 2;
  }

  mayInvestigate(): boolean {
    return !this.isHurt() && this.guard.target === null && this.guard.noise;
  }

  mayPatrol(): boolean {
    return !this.isHurt() && this.guard.target === null && !this.guard.noise;
  }

  begin(): void {
    this.guard.turns = 0;
  }

  work(number: number): State {
    const { guard } = this;
    this.watch.did(guard.id, number, ++guard.turns);
    return guard.turns === LENGTHS[number] ? State.SUCCEEDED : State.RUNNING;
  }
}

/** A tree for each agent, since a tree holds its own state. */
export function mistreevous(agents: number): Contender {
  const watch = new Watch(agents);
  const trees = watch.guards.map((guard) => new BehaviourTree(DEFINITION, new Mind(guard, watch)));
  return {
    step() {
      watch.spreadNews();
      for (const tree of trees) {
        const { work } = watch;
        tree.step();
        // Giving way to a higher branch fails the tree. A second step starts that branch.
        if (watch.work === work) tree.step();
      }
    },
    checksum: () => watch.sum,
  };
}
