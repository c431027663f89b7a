import {
  anyOf,
  atLeast,
  behaviorTree,
  cooldown,
  defineLayout,
  invert,
  parallel,
  randomSelector,
  repeat,
  selector,
  sequence,
  service,
  timeLimit,
  when,
  type Action,
  type Agent,
  type Branch,
  type SharedBlackboard,
} from 'boardsight';
import fc from 'fast-check';

export const layout = defineLayout({ a: 'int', b: 'int', c: 'int' });
export const keys = [layout.keys.a, layout.keys.b, layout.keys.c];

/** A key's place in `keys`, or 3 for the first key of the shared board. */
export const SHARED = 3;

export interface TaskSpec {
  type: 'task';
  turns: number;
  outcome: 'succeeded' | 'failed' | 'throws';
  /** The key that it toggles on its first turn, if there is one at this place. */
  toggles: number;
}

export type Spec =
  | TaskSpec
  | ({ kids: Spec[] } & (
      | { type: 'selector' | 'sequence' | 'randomSelector' | 'invert' | 'subtree' }
      | { type: 'parallel'; policy: 'all' | 'any' | 'race' | 'main' }
      | { type: 'when'; on: number[]; any: boolean; aborts: 'both' | 'self' | 'lower' | 'none' }
      | { type: 'repeat'; times: number; until: 'failed' | 'succeeded' | 'never' }
      | { type: 'cooldown'; seconds: number; aborts: 'lower' | 'none' }
      | { type: 'timeLimit'; seconds: number }
      | { type: 'service'; key: number; seconds: number }
    ));

const pick = <const Choices extends unknown[]>(...choices: Choices) => fc.constantFrom(...choices);
const seconds = fc.integer({ min: 0, max: 4 });

const taskSpecs: fc.Arbitrary<Spec> = fc.record({
  type: pick('task'),
  turns: pick(1, 2, 4, 9, 30),
  outcome: pick('succeeded', 'succeeded', 'failed', 'failed', 'throws'),
  toggles: fc.nat(8),
});

export function specs(depth: number): fc.Arbitrary<Spec> {
  if (depth === 0) return taskSpecs;
  const child = specs(depth - 1);
  const kids = fc.tuple(child);
  const gate = fc.record({
    type: pick('when'),
    kids,
    on: fc.array(fc.nat(SHARED), { minLength: 1, maxLength: 2 }),
    any: fc.boolean(),
    aborts: pick('both', 'both', 'self', 'lower', 'none'),
  });
  const many = fc.array(fc.oneof(child, gate), { minLength: 1, maxLength: 3 });
  return fc.oneof(
    { weight: 2, arbitrary: taskSpecs },
    { weight: 2, arbitrary: gate },
    { weight: 5, arbitrary: fc.record({ type: pick('selector'), kids: many }) },
    { weight: 2, arbitrary: fc.record({ type: pick('sequence', 'randomSelector'), kids: many }) },
    fc.record({ type: pick('parallel'), kids: many, policy: pick('all', 'any', 'race', 'main') }),
    fc.record({ type: pick('invert', 'subtree'), kids }),
    fc.record({
      type: pick('repeat'),
      kids,
      times: pick(1, 3, Infinity),
      until: pick('failed', 'succeeded', 'never'),
    }),
    fc.record({ type: pick('cooldown'), kids, seconds, aborts: pick('lower', 'none') }),
    fc.record({ type: pick('timeLimit'), kids, seconds }),
    fc.record({ type: pick('service'), kids, seconds, key: fc.nat(2) }),
  );
}

/** An action that follows its spec and logs all that happens to it. */
export function scripted(spec: TaskSpec, name: string, log: string[]): Action {
  return {
    name,
    stateSize: 1,
    start: ({ entity }) => void log.push(`${entity} start ${name}`),
    tick({ entity, board }, state, delta) {
      const turn = state.getUint8(0) + 1;
      state.setUint8(0, turn);
      log.push(`${entity} tick ${name} ${delta}`);
      const key = keys[spec.toggles];
      if (turn === 1 && key) board.setInt(key, board.getInt(key) === 0 ? 1 : 0);
      if (turn < spec.turns) return 'running';
      if (spec.outcome === 'throws') throw new Error('scripted');
      return spec.outcome;
    },
    stop: ({ entity }, _state, outcome) => void log.push(`${entity} ${outcome} ${name}`),
  };
}

export function sense({ ai, entity }: Agent, name: string, log: string[]): number {
  log.push(`${entity} sense ${name}`);
  return (ai.tick >> 2) & 1;
}

/** The real thing. Nodes are named by their path. */
export function branchOf(spec: Spec, name: string, log: string[], squad: SharedBlackboard): Branch {
  if (spec.type === 'task') return scripted(spec, name, log);
  const kids = spec.kids.map((kid, place) => branchOf(kid, `${name}.${place}`, log, squad));
  const [kid] = kids;
  switch (spec.type) {
    case 'selector':
    case 'sequence':
    case 'randomSelector':
      return { selector, sequence, randomSelector }[spec.type](...kids);
    case 'invert':
      return invert(kid);
    case 'subtree':
      return behaviorTree(name, kid);
    case 'parallel':
      return parallel(...kids, { policy: spec.policy });
    case 'when': {
      const all = spec.on.map((on) => atLeast(keys[on % 3], 1, on === SHARED ? squad : undefined));
      return when(spec.any ? anyOf(...all) : all, kid, { aborts: spec.aborts });
    }
    case 'repeat':
      return repeat(kid, { times: spec.times, until: spec.until });
    case 'cooldown':
      return cooldown(spec.seconds, kid, { aborts: spec.aborts });
    case 'timeLimit':
      return timeLimit(spec.seconds, kid);
    case 'service':
      return service(keys[spec.key], (agent) => sense(agent, name, log), kid, {
        interval: spec.seconds,
      });
  }
}
