import {
  AiSystem,
  atMost,
  behaviorTree,
  below,
  defineLayout,
  hasEntity,
  isTrue,
  selector,
  sequence,
  when,
  type Action,
} from 'boardsight';
import { inspect } from 'boardsight/debug';
import type { Contender } from '../measure.ts';
import { TASK_NAMES, TASKS, Watch, type Guard, type TaskName } from './workload.ts';

const layout = defineLayout({ health: 'int', target: 'entity', distance: 'float', noise: 'bool' });
const { health, target, distance, noise } = layout.keys;

function build(agents: number, ai: AiSystem): Contender {
  const watch = new Watch(agents);
  const task = (name: TaskName): Action => {
    const number = TASK_NAMES.indexOf(name);
    const length = TASKS[name];
    return {
      name,
      start({ entity }) {
        watch.guards[entity].turns = 0;
      },
      tick({ entity }) {
        const turns = ++watch.guards[entity].turns;
        watch.did(entity, number, turns);
        return turns === length ? 'succeeded' : 'running';
      },
    };
  };
  const brain = behaviorTree(
    'guard',
    selector(
      when(below(health, 30), sequence(task('flee'), task('rest'))),
      when(hasEntity(target), selector(when(atMost(distance, 2), task('attack')), task('chase'))),
      when(isTrue(noise), sequence(task('investigate'), task('lookAround'))),
      sequence(task('patrol'), task('stand')),
    ),
  );
  const kind = { name: 'guard', layout, brain };
  const boards = watch.guards.map(({ id }) => ai.add(id, kind).board);
  const write = (guard: Guard): void => {
    const board = boards[guard.id];
    board.setInt(health, guard.health);
    board.setEntity(target, guard.target);
    board.setFloat(distance, guard.distance);
    board.setBool(noise, guard.noise);
  };
  watch.guards.forEach(write);
  return {
    step() {
      watch.spreadNews(write);
      ai.step(1 / 60);
    },
    checksum: () => watch.sum,
  };
}

export function boardsight(agents: number): Contender {
  return build(agents, new AiSystem());
}

export function recording(agents: number): Contender {
  const ai = new AiSystem();
  inspect(ai);
  return build(agents, ai);
}
