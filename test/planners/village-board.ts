import { AiSystem, defineLayout } from 'boardsight';
import type { Action, Agent, AiError, AiOptions, AnyAction, SensorSet, Status } from 'boardsight';
import type { record } from 'boardsight/debug';

// What the tests of utility sets and of GOAP share.

export const SCHEMA = {
  hunger: 'float',
  fear: 'float',
  health: { type: 'float', range: [0, 200] },
  ore: 'int',
  swords: 'int',
  shields: 'int',
  night: 'bool',
  foe: 'entity',
  oreAt: 'vector3',
  shopAt: 'vector3',
  stance: 'symbol',
} as const;

export const layout = defineLayout(SCHEMA);

/** Agents 0 and up with one brain, and the errors that they raise. */
export function village(
  brain: AnyAction,
  options: AiOptions & { sensors?: SensorSet; count?: number } = {},
) {
  const { sensors, count = 1, ...rest } = options;
  const errors: AiError[] = [];
  const ai = new AiSystem({ onError: (error) => errors.push(error), ...rest });
  const kind = { name: 'villager', layout, sensors, brain };
  const agents = Array.from({ length: count }, (_, entity) => ai.add(entity, kind));
  const run = (steps = 1, seconds = 0.1): void => {
    for (let step = 0; step < steps; step++) ai.step(seconds);
  };
  return { ai, kind, agents, agent: agents[0], board: agents[0].board, errors, run };
}

/** Makes actions that note their starts as "eat", and their ends as "eat aborted". */
export function diary() {
  const log: string[] = [];
  const act = (name: string, tick: (agent: Agent) => Status = () => 'running'): Action => ({
    name,
    start: () => void log.push(name),
    tick,
    stop: (_agent, _state, outcome) => void log.push(`${name} ${outcome}`),
  });
  return { log, act, starts: () => log.filter((line) => !line.includes(' ')) };
}

type History = ReturnType<typeof record>;

export function detailsAt(
  history: Pick<History, 'at' | 'lastTick'>,
  tick = history.lastTick,
  place = 0,
) {
  const moment = history.at(tick)!;
  return moment.detailsOf(moment.agents[place]);
}

export function eventsOf(history: History) {
  return [...history.latest()!.events()].reverse();
}

/** The causes of an event, oldest first, in a word or two each. */
export function chainOf(why: ReturnType<History['why']>): string[] {
  const steps = why!.steps.filter(({ role }) => role !== 'effect').reverse();
  return steps.map(({ is, event, writer }) => {
    if (is === 'writer') return `${writer.kind} ${writer.name}`;
    return 'actor' in event ? `${event.type} ${writer.name}` : event.type;
  });
}
