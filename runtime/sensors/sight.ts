import type { Agent } from '../agents/agent.ts';
import type { Entity } from '../values/value-type.ts';
import type { Vector3 } from '../values/vector.ts';
import { reportPercept, reportVerdict } from './attention.ts';
import { Cone } from './cone.ts';
import type { Group } from './group.ts';
import type { Limits, Mind } from './mind.ts';
import { VERDICTS } from './perception-details.ts';
import { Point } from '../agents/point.ts';
import { Search, type Filter } from './search.ts';
import { IndexedGroup, type SpatialIndex } from './spatial-index.ts';

export interface SightOptions {
  /** The things that can be seen. */
  readonly group: Group;
  /** A thing is noticed within this distance. */
  readonly noticeRadius: number;
  /** A thing that is seen stays seen up to this distance. By default, a fifth further. */
  readonly loseRadius?: number;
  /** The cone's whole width on the ground. By default 360, all round. */
  readonly coneDegrees?: number;
  /** False if something is in the way. It is asked last, and may change the two points. */
  readonly lineOfSight?: (agent: Agent, entity: Entity, from: Vector3, to: Vector3) => boolean;
}

type Verdict = (typeof VERDICTS)[number];

/** Looks around for one agent at a time. */
export class Sight {
  readonly #group: IndexedGroup;
  readonly #lineOfSight: SightOptions['lineOfSight'];
  readonly #filter: Filter | undefined;
  readonly #cone: Cone;
  readonly #search = new Search();
  readonly #thing = new Point();
  readonly #rayFrom = new Point();
  readonly #rayTo = new Point();
  /** Which tracked entities this look has ruled on, by their place in the list. */
  readonly #ruledOn: boolean[] = [];

  constructor(options: SightOptions, limits: Limits, filter: Filter | undefined) {
    this.#group = new IndexedGroup(options.group, 'sight');
    this.#lineOfSight = options.lineOfSight;
    this.#filter = filter;
    this.#cone = new Cone(limits.coneDegrees);
    this.#search.rangeSquared = limits.loseRadius ** 2;
  }

  /** Marks all that the agent sees with the mind's turn. */
  look(agent: Agent, mind: Mind): void {
    const index = this.#group.indexIn(agent.ai);
    const tracked = agent.ai.tracer?.tracked;
    const search = this.#search;
    let count = 0;
    if (mind.located) {
      this.#cone.aim(agent);
      search.origin.copy(mind.origin);
      count = search.within(index, agent.entity);
    }
    if (tracked !== undefined) this.#ruledOn.fill(false);

    for (let at = 0; at < count; at++) {
      const entity = index.entityAt(search.ranks[at]);
      index.positionAt(search.ranks[at], this.#thing);
      const verdict = this.#judge(agent, mind, entity);
      if (verdict === 'seen') this.#see(agent, mind, entity);
      if (tracked?.includes(entity)) {
        this.#ruledOn[tracked.indexOf(entity)] = true;
        this.#rule(agent, mind, entity, verdict, true);
      }
    }
    if (tracked === undefined) mind.rulings = undefined;
    else this.#ruleOnTheRest(agent, mind, index, tracked);
  }

  #judge(agent: Agent, mind: Mind, entity: Entity): Verdict {
    const { origin, limits } = mind;
    const thing = this.#thing;
    const noticeable = origin.squaredDistanceTo(thing) <= limits.noticeRadius ** 2;
    if (!noticeable && !mind.seen.get(entity)?.perceived) return 'out of range';
    if (!this.#cone.holds(origin, thing)) return 'outside the cone';
    if (this.#filter !== undefined && !this.#filter(agent, entity)) return 'filtered';
    if (this.#lineOfSight === undefined) return 'seen';
    const from = this.#rayFrom.copy(origin);
    return this.#lineOfSight(agent, entity, from, this.#rayTo.copy(thing)) ? 'seen' : 'blocked';
  }

  #see(agent: Agent, mind: Mind, entity: Entity): void {
    const percept = mind.seen.take(entity);
    percept.position.copy(this.#thing);
    percept.time = agent.ai.time;
    percept.turn = mind.turn;
    if (percept.perceived) return;
    percept.perceived = true;
    percept.noticedAt.copy(this.#thing);
    percept.noticedTime = percept.time;
    reportPercept(agent, entity, agent.board.tracer);
  }

  /** Calls neither the filter nor the line of sight, so that tracking a thing changes nothing. */
  #ruleOnTheRest(agent: Agent, mind: Mind, index: SpatialIndex, tracked: readonly Entity[]): void {
    let kept = 0;
    for (let at = 0; at < tracked.length; at++) {
      const entity = tracked[at];
      if (entity === agent.entity) continue;
      kept++;
      if (this.#ruledOn[at]) continue;
      const placed = mind.located && this.#thing.locate(agent.ai.world, entity);
      const missed = placed ? 'out of range' : 'no position';
      this.#rule(
        agent,
        mind,
        entity,
        index.roster.has(entity) ? missed : 'not in the group',
        placed,
      );
    }
    if (mind.rulings === undefined || mind.rulings.size === kept) return;
    for (const entity of mind.rulings.keys()) {
      if (tracked.includes(entity)) continue;
      mind.rulings.delete(entity);
      reportVerdict(agent, entity, agent.ai.tracer!);
    }
  }

  #rule(agent: Agent, mind: Mind, entity: Entity, verdict: Verdict, placed: boolean): void {
    const code = VERDICTS.indexOf(verdict);
    const rulings = (mind.rulings ??= new Map());
    if (rulings.get(entity)?.[0] === code) return;
    const distance = placed ? Math.sqrt(mind.origin.squaredDistanceTo(this.#thing)) : NaN;
    const degrees = placed ? this.#cone.degreesTo(mind.origin, this.#thing) : NaN;
    rulings.set(entity, [code, distance, degrees]);
    reportVerdict(agent, entity, agent.ai.tracer!);
  }
}
