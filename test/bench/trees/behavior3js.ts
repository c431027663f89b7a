import library from 'behavior3js';
import type { Contender } from '../measure.ts';
import { TASK_NAMES, TASKS, Watch, type Guard, type TaskName } from './workload.ts';

interface Tick {
  readonly target: Guard;
}

type Composite = new (settings: { children: object[] }) => object;

/** The package has no types. */
interface Behavior3 {
  readonly SUCCESS: number;
  readonly FAILURE: number;
  readonly RUNNING: number;
  readonly Action: new () => object;
  readonly Condition: new () => object;
  readonly Priority: Composite;
  readonly Sequence: Composite;
  readonly MemSequence: Composite;
  readonly Blackboard: new () => object;
  readonly BehaviorTree: new () => { root: object; tick(target: Guard, board: object): number };
}

const b3 = library as Behavior3;

class Check extends b3.Condition {
  readonly test: (guard: Guard) => boolean;

  constructor(test: (guard: Guard) => boolean) {
    super();
    this.test = test;
  }

  tick({ target }: Tick): number {
    return this.test(target) ? b3.SUCCESS : b3.FAILURE;
  }
}

class Task extends b3.Action {
  readonly watch: Watch;
  readonly number: number;
  readonly length: number;

  constructor(watch: Watch, name: TaskName) {
    super();
    this.watch = watch;
    this.number = TASK_NAMES.indexOf(name);
    this.length = TASKS[name];
  }

  open({ target }: Tick): void {
    target.turns = 0;
  }

  tick({ target }: Tick): number {
    this.watch.did(target.id, this.number, ++target.turns);
    return target.turns === this.length ? b3.SUCCESS : b3.RUNNING;
  }
}

/** One tree for all agents, and a blackboard for each. */
export function behavior3js(agents: number): Contender {
  const watch = new Watch(agents);
  const priority = (...children: object[]): object => new b3.Priority({ children });
  const steps = (...names: TaskName[]): object => {
    return new b3.MemSequence({ children: names.map((name) => new Task(watch, name)) });
  };
  const when = (test: (guard: Guard) => boolean, child: object): object => {
    return new b3.Sequence({ children: [new Check(test), child] });
  };
  // Version 0.2.2 leaves the topmost node of an interrupted branch open, so that would go on later
  // from where it was. This puts a node with no memory there.
  const otherwise = (child: object): object => new b3.Sequence({ children: [child] });
  const tree = new b3.BehaviorTree();
  tree.root = priority(
    when((guard) => guard.health < 30, steps('flee', 'rest')),
    when(
      (guard) => guard.target !== null,
      priority(
        when((guard) => guard.distance <= 2, new Task(watch, 'attack')),
        otherwise(new Task(watch, 'chase')),
      ),
    ),
    when((guard) => guard.noise, steps('investigate', 'lookAround')),
    otherwise(steps('patrol', 'stand')),
  );
  const boards = watch.guards.map(() => new b3.Blackboard());
  return {
    step() {
      watch.spreadNews();
      for (let id = 0; id < agents; id++) tree.tick(watch.guards[id], boards[id]);
    },
    checksum: () => watch.sum,
  };
}
