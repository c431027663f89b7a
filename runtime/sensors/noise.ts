import type { Agent } from '../agents/agent.ts';
import { AiSystem } from '../agents/ai-system.ts';
import { describe } from '../values/describe.ts';
import { isInt, type Entity } from '../values/value-type.ts';
import type { VectorLike } from '../values/vector.ts';
import { mindsOf } from './attention.ts';
import { checkAmount, checkOptions } from '../values/checks.ts';
import type { Mind } from './mind.ts';
import { checkPoint, Point } from '../agents/point.ts';
import { Search } from './search.ts';
import { SpatialIndex } from './spatial-index.ts';

export interface NoiseOptions {
  /** Multiplies the distance at which it is heard. 1 by default. */
  readonly loudness?: number;
  /** Who made it. That agent does not hear it, and the others' filters apply to it. */
  readonly entity?: Entity | null;
}

const OPTIONS = ['loudness', 'entity'] as const;

/** How many noises are kept for agents whose first turn is still to come. */
const RECENT_NOISES = 4096;
/** How many noises of no entity wait for one agent. Beyond that, the oldest give way. */
const WAITING_NOISES = 1024;

class Noise {
  readonly position = new Point();
  entity: Entity | null = null;
  loudness = 1;
  /** Counts the system's noises from 1. */
  serial = 0;
  tick = 0;
  time = 0;
}

/**
 * Carries a system's noises to its listeners as they are made. So what an agent hears depends on
 * where it was then, and not on how seldom it thinks.
 */
class Air {
  readonly #listeners = new Set<Entity>();
  readonly #index = new SpatialIndex();
  readonly #search = new Search();
  readonly #ear = new Point();
  readonly #recent: Noise[] = [];
  #made = 0;
  #widestRadius = 0;
  readonly #dropIfGone: (entity: Entity) => void;

  constructor(ai: AiSystem) {
    this.#dropIfGone = (entity) => {
      if (ai.agentOf(entity) === undefined) this.#listeners.delete(entity);
    };
  }

  /** The record to fill before `carry`. */
  next(): Noise {
    const noise = (this.#recent[this.#made % RECENT_NOISES] ??= new Noise());
    noise.serial = ++this.#made;
    return noise;
  }

  carry(ai: AiSystem, noise: Noise): void {
    const index = this.#index;
    // Things move between a step and the next, so the two phases each get their own positions.
    const phase = 2 * ai.round + (ai.busy ? 0 : 1);
    if (index.round !== phase) {
      this.#listeners.forEach(this.#dropIfGone);
      index.refresh(this.#listeners, ai);
      index.round = phase;
    }
    const search = this.#search;
    search.origin.copy(noise.position);
    search.rangeSquared = (this.#widestRadius * noise.loudness) ** 2;
    const count = search.within(index, noise.entity);
    for (let at = 0; at < count; at++) {
      const agent = ai.agentOf(index.entityAt(search.ranks[at]));
      if (agent === undefined) continue;
      const ear = index.positionAt(search.ranks[at], this.#ear);
      const minds = mindsOf(agent);
      for (let each = 0; each < minds.length; each++) deliver(noise, ear, minds[each]);
    }
  }

  join({ ai, entity }: Agent, mind: Mind): void {
    if (this.#listeners.size > 2 * ai.size) this.#listeners.forEach(this.#dropIfGone);
    this.#listeners.add(entity);
    this.#index.round = -1;
    this.#widestRadius = Math.max(this.#widestRadius, mind.limits.hearingRadius);
    if (!mind.located) return;

    // It could not listen before its first turn, so it catches up on the time that it waited.
    const since = ai.tick - ai.lastSchedule.longestWait;
    const oldest = Math.max(mind.latestNoise, this.#made - RECENT_NOISES);
    let first = this.#made;
    while (first > oldest && this.#recent[(first - 1) % RECENT_NOISES].tick >= since) first--;
    for (; first < this.#made; first++) {
      const noise = this.#recent[first % RECENT_NOISES];
      if (noise.entity !== entity) deliver(noise, mind.origin, mind);
    }
  }
}

function deliver(noise: Noise, ear: Point, mind: Mind): void {
  const reach = mind.limits.hearingRadius * noise.loudness;
  if (!(reach > 0 && ear.squaredDistanceTo(noise.position) <= reach * reach)) return;
  const waiting = noise.entity === null ? mind.waitingNoises : mind.waiting;
  if (noise.entity === null && waiting.size === WAITING_NOISES) waiting.removeAt(0);
  const percept = waiting.take(noise.entity);
  percept.position.copy(noise.position);
  percept.time = noise.time;
  mind.latestNoise = noise.serial;
}

const airs = /* @__PURE__ */ new WeakMap<AiSystem, Air>();

function airOf(ai: AiSystem): Air {
  let air = airs.get(ai);
  if (air === undefined) airs.set(ai, (air = new Air(ai)));
  return air;
}

/** From now on, noises within earshot wait in this mind for the agent's next turn. */
export function listen(agent: Agent, mind: Mind): void {
  airOf(agent.ai).join(agent, mind);
}

/** Makes a noise, at any time. Each agent within earshot hears it on its next turn. */
export function reportNoise(ai: AiSystem, position: VectorLike, options?: NoiseOptions): void {
  if (!(ai instanceof AiSystem)) {
    throw new TypeError(`reportNoise takes the AiSystem first, not ${describe(ai)}.`);
  }
  checkPoint(position, "A noise's position");
  if (!Number.isFinite(position.x + position.y + (position.z ?? 0))) {
    throw new RangeError(`A noise's position must be finite, not ${describe(position)}.`);
  }
  if (options !== undefined && hasStranger(options)) checkOptions(options, 'reportNoise', OPTIONS);
  const loudness = checkAmount(options?.loudness ?? 1, "A noise's loudness");
  const entity = options?.entity ?? null;
  if (entity !== null && !isInt(entity)) {
    throw new TypeError(`A noise's entity is a signed 32-bit id, not ${describe(entity)}.`);
  }
  const air = airOf(ai);
  const noise = air.next();
  noise.position.copy(position);
  noise.entity = entity;
  noise.loudness = loudness;
  noise.tick = ai.tick;
  noise.time = ai.time;
  air.carry(ai, noise);
}

/** `checkOptions` makes garbage, and a noise may be made on every step. */
function hasStranger(options: NoiseOptions): boolean {
  for (const name in options) if (!OPTIONS.includes(name as keyof NoiseOptions)) return true;
  return typeof options !== 'object';
}
