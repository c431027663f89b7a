import type { Agent } from '../../agents/agent.ts';
import { Point } from '../../agents/point.ts';
import type { Key } from '../../board/key.ts';
import { checkAmount } from '../../values/checks.ts';
import { messageOf } from '../../values/describe.ts';
import { TIME_SLACK } from '../../values/time-slack.ts';
import { PLAN_SLOTS } from '../goap-details.ts';
import { boardOf, type KeySource } from '../key-source.ts';
import { hasBit, setBit } from './bits.ts';
import type { Domain } from './domain.ts';
import type { CheckedStep } from './parts.ts';

// Places in GOAL_VERDICTS.
export const MET = 0;
export const PLANNED = 1;
export const OUTRANKED = 2;
export const WAITING = 3;
export const UNREACHABLE = 4;
export const CONFLICT = 5;
export const OUT_OF_BUDGET = 6;

const here = /* @__PURE__ */ new Point();
const there = /* @__PURE__ */ new Point();
const price = /* @__PURE__ */ new Float64Array(1);

/**
 * What one agent asks of the search, and the answer. It is plain data that was taken in the agent's
 * own turn, so a search runs none of the game's code, and may run in another agent's turn.
 */
export class Problem {
  stage: 'idle' | 'asked' | 'answered' = 'idle';
  /** Its place in the queue, which it keeps for a while after it is withdrawn. */
  next: Problem | null = null;
  isQueued = false;

  readonly holds: Int32Array;
  /** For each fact, what moving its key does to it. */
  readonly responses: Uint8Array;
  /** For each step. NaN for one that has just failed. */
  readonly costs: Float64Array;
  /** Only this many goals are tried. */
  limit = 0;

  /** The goal that is tried next. Once it is answered: the one with a plan, or else `limit`. */
  goal = 0;
  /** Whether the answer is to the question as it now stands. */
  isSolved = false;
  readonly verdicts: Uint8Array;
  readonly missing: Int32Array;
  /** Only the first `length` count, and a long plan's tail is not kept. */
  readonly plan: Int32Array;
  length = 0;
  cost = 0;

  constructor({ width, facts, operators, aims }: Domain) {
    this.holds = new Int32Array(width);
    this.responses = new Uint8Array(facts.length);
    this.costs = new Float64Array(operators.length);
    this.verdicts = new Uint8Array(aims.length).fill(WAITING);
    this.missing = new Int32Array(aims.length);
    this.plan = new Int32Array(PLAN_SLOTS);
  }

  /** Takes the agent's present state. The last answer stands if nothing in that has changed. */
  pose(
    agent: Agent,
    domain: Domain,
    holds: Int32Array,
    barredUntil: Float64Array,
    limit: number,
  ): void {
    const { facts, operators } = domain;
    const { responses, costs } = this;
    let isSame = this.isSolved && limit === this.limit;
    // A cost function may throw half way.
    this.isSolved = false;

    for (let place = 0; place < facts.length; place++) {
      const isOn = hasBit(holds, place);
      const response = facts[place].responseTo(agent, isOn);
      if (setBit(this.holds, place, isOn) || response !== responses[place]) isSame = false;
      responses[place] = response;
    }
    for (let place = 0; place < operators.length; place++) {
      if (agent.ai.time < barredUntil[place] - TIME_SLACK) price[0] = Number.NaN;
      else priceOf(agent, operators[place].step);
      if (!Object.is(price[0], costs[place])) isSame = false;
      costs[place] = price[0];
    }
    this.limit = limit;
    this.isSolved = isSame;
    this.stage = isSame ? 'answered' : 'asked';
    if (!isSame) this.goal = 0;
  }
}

/** Leaves a step's cost in `price`, where it is not boxed. */
function priceOf(agent: Agent, { cost, costPerDistance, target, title }: CheckedStep): void {
  try {
    price[0] = typeof cost === 'number' ? cost : checkAmount(cost(agent), 'What it returns');
    if (costPerDistance === 0 || !locate(agent, target!)) return;
    if (!here.locate(agent.ai.world, agent.entity)) return;
    price[0] += costPerDistance * Math.sqrt(here.squaredDistanceTo(there));
  } catch (cause) {
    throw new Error(`The cost of ${title} failed: ${messageOf(cause)}`, { cause });
  }
}

function locate(agent: Agent, target: KeySource): boolean {
  const board = boardOf(agent, target);
  const { key } = target;
  if (!board.isSet(key)) return false;
  if (key.type === 'vector3') return board.getVector3(key as Key<'vector3'>, there).isFinite();
  const entity = board.getEntity(key as Key<'entity'>);
  return entity !== null && there.locate(agent.ai.world, entity);
}
