import { Agent } from '../agents/agent.ts';
import { describe } from '../values/describe.ts';
import type { Entity } from '../values/value-type.ts';
import { vector3, type Vector3 } from '../values/vector.ts';
import { attend, mindsOf } from './attention.ts';
import { checkAmount, checkFunction, checkOptions } from '../values/checks.ts';
import { hear, type HearingOptions } from './hearing.ts';
import { fade } from './memory.ts';
import { Mind, type Limits } from './mind.ts';
import { listen } from './noise.ts';
import type { Sense } from './perception-details.ts';
import type { Filter } from './search.ts';
import { Sight, type SightOptions } from './sight.ts';

export interface PerceptionOptions {
  readonly sight?: SightOptions;
  readonly hearing?: HearingOptions;
  /** Only the entities for which this is true are seen or heard, such as those of other teams. */
  readonly filter?: Filter;
  /** How long a lost thing is remembered. 5 by default; it may be `Infinity`. */
  readonly memorySeconds?: number;
}

/** What an agent knows of a thing. */
export interface Recollection {
  /** Where it was last seen or heard. */
  readonly position: Vector3;
  /** How many seconds ago that was. */
  readonly age: number;
  readonly sense: Sense;
  /** False if it is only remembered. */
  readonly perceived: boolean;
}

const LOSE_FACTOR = 1.2;
const MEMORY_SECONDS = 5;

/** Sight, hearing and memory. One serves any number of agents, and works once a turn for each. */
export class Perception {
  /** @internal */
  readonly limits: Limits;
  /** @internal */
  readonly senses: readonly Sense[];
  readonly #sight: Sight | undefined;
  readonly #filter: Filter | undefined;
  readonly #minds = new WeakMap<Agent, Mind>();
  #working = false;

  /** @internal */
  constructor(options: PerceptionOptions) {
    this.limits = limitsOf(options);
    this.senses = (['sight', 'hearing'] as const).filter((sense) => options[sense] !== undefined);
    this.#filter = options.filter;
    this.#sight = options.sight && new Sight(options.sight, this.limits, options.filter);
  }

  /** What the agent knew of an entity when it last perceived, or `undefined`. It only reads. */
  recall(agent: Agent, entity: Entity): Recollection | undefined {
    const percept = this.#minds.get(agent)?.perceptOf(entity);
    if (percept === undefined) return undefined;
    const { position, time, sense, perceived } = percept;
    const age = agent.ai.time - time;
    return { position: vector3(position.x, position.y, position.z), age, sense, perceived };
  }

  /** Lets the agent look and listen, once a step. This perception's sensors do it by themselves. */
  update(agent: Agent): void {
    this.mindOf(agent);
  }

  /** @internal The agent's mind, up to date. */
  mindOf(agent: Agent): Mind {
    const mind = this.#minds.get(agent) ?? this.#open(agent);
    if (mind.round === agent.ai.round) return mind;
    if (this.#working) {
      throw new Error(
        "A filter or a line of sight cannot run its own perception's sensors. Use recall.",
      );
    }
    this.#working = true;
    try {
      this.#perceive(agent, mind);
    } finally {
      this.#working = false;
    }
    return mind;
  }

  #open(agent: Agent): Mind {
    if (!(agent instanceof Agent)) {
      throw new TypeError(
        "Perception is one agent's, so it cannot be global. Use add or addTarget.",
      );
    }
    const mind = new Mind(this.limits);
    this.#minds.set(agent, mind);
    return mind;
  }

  #perceive(agent: Agent, mind: Mind): void {
    mind.located = mind.origin.locate(agent.ai.world, agent.entity);
    mind.turn++;
    if (!mindsOf(agent).includes(mind)) {
      attend(agent, mind);
      if (this.limits.hearingRadius > 0) listen(agent, mind);
    }
    this.#sight?.look(agent, mind);
    hear(agent, mind, this.#filter);
    fade(agent, mind, mind.seen);
    fade(agent, mind, mind.heard);
    fade(agent, mind, mind.noises);
    mind.round = agent.ai.round;
  }
}

/** Describes what agents can sense. Sensors such as `nearestPerceived` read from it. */
export function perception(options: PerceptionOptions): Perception {
  return new Perception(options);
}

function limitsOf(options: PerceptionOptions): Limits {
  checkOptions(options, 'perception', ['sight', 'hearing', 'filter', 'memorySeconds']);
  const { sight, hearing, filter, memorySeconds = MEMORY_SECONDS } = options;
  if (sight === undefined && hearing === undefined) {
    throw new TypeError('A perception needs sight, hearing or both.');
  }
  if (filter !== undefined) checkFunction(filter, 'The filter of a perception');
  if (hearing !== undefined) checkOptions(hearing, 'hearing', ['radius']);
  return {
    ...(sight ? sightLimitsOf(sight) : { noticeRadius: 0, loseRadius: 0, coneDegrees: 360 }),
    hearingRadius: hearing ? checkAmount(hearing.radius, 'The radius of hearing') : 0,
    memorySeconds: checkAmount(memorySeconds, 'The memorySeconds of a perception'),
  };
}

function sightLimitsOf(sight: SightOptions): Omit<Limits, 'hearingRadius' | 'memorySeconds'> {
  checkOptions(sight, 'sight', [
    'group',
    'noticeRadius',
    'loseRadius',
    'coneDegrees',
    'lineOfSight',
  ]);
  const noticeRadius = checkAmount(sight.noticeRadius, 'The noticeRadius of sight');
  const { loseRadius = noticeRadius * LOSE_FACTOR, coneDegrees = 360, lineOfSight } = sight;
  if (lineOfSight !== undefined) checkFunction(lineOfSight, 'The lineOfSight of sight');
  if (checkAmount(loseRadius, 'The loseRadius of sight') < noticeRadius) {
    throw new RangeError(
      `The loseRadius of sight, ${loseRadius}, is less than its noticeRadius, ${noticeRadius}.`,
    );
  }
  if (checkAmount(coneDegrees, 'The coneDegrees of sight') > 360) {
    throw new RangeError(`A cone is at most 360 degrees wide, not ${describe(coneDegrees)}.`);
  }
  return { noticeRadius, loseRadius, coneDegrees };
}
