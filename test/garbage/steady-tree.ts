import {
  AiSystem,
  anyOf,
  atLeast,
  behaviorTree,
  cooldown,
  equals,
  everyone,
  hasEntity,
  invert,
  isTrue,
  not,
  parallel,
  randomSelector,
  repeat,
  roundRobin,
  selector,
  sequence,
  service,
  SharedBlackboard,
  taskVariables,
  timeLimit,
  wait,
  when,
  type Action,
  type Blackboard,
} from 'boardsight';
import { garbagePerCall } from '../support/garbage.ts';
import { alert, arrows, layout, night, stance, target } from '../support/guard-layout.ts';

// Prints the bytes that a turn allocates in a restless tree with every type of node.

const AGENTS = 1000;
const watch = new SharedBlackboard(layout);
const stir: Action = {
  name: 'stir',
  tick(agent) {
    const beat = agent.ai.tick + agent.entity;
    agent.board.setFloat(alert, (beat % 23) / 23);
    agent.board.setEntity(target, beat % 31 < 4 ? beat : null);
    taskVariables(agent).set('beat', beat, 'int');
    return 'running';
  },
};
const choice = selector(
  when(isTrue(night, watch), invert(wait(0.02))),
  when(anyOf(hasEntity(target), equals(stance, 'crouched')), timeLimit(0.03, wait(1))),
  when([atLeast(alert, 0.7), not(atLeast(arrows, 4))], cooldown(0.1, wait(0), { aborts: 'lower' })),
  repeat(randomSelector(wait(0.02), sequence(wait(0.05), invert(wait(0)))), { times: 3 }),
);
const sensing = service(arrows, ({ ai }) => ai.tick % 5, choice, { interval: 0.05 });
const brain = behaviorTree('restless', parallel(stir, sensing, { policy: 'race' }));

const isGoverned = process.argv[2] === 'round robin';
const ai = new AiSystem({ governor: isGoverned ? roundRobin({ budget: 700 }) : everyone() });
const kind = { name: 'guard', layout, brain };
for (let entity = 0; entity < AGENTS; entity++) ai.add(entity, kind);

const dusk = (board: Blackboard): boolean => board.setBool(night, ai.tick % 40 < 5);
function step(): void {
  watch.write(dusk);
  ai.step(1 / 60);
}
for (let count = 0; count < 800; count++) step();
console.log(garbagePerCall(step, 80) / AGENTS);
