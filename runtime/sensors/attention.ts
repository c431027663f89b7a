import type { Agent } from '../agents/agent.ts';
import type { DetailSink, DetailSource } from '../agents/details.ts';
import type { Kind } from '../agents/kind.ts';
import type { Entity } from '../values/value-type.ts';
import type { Limits, Mind, Ruling } from './mind.ts';
import {
  NOISE_DETAIL,
  PERCEPT_DETAIL,
  SENSES,
  SENSES_DETAIL,
  VERDICT_DETAIL,
} from './perception-details.ts';
import { fresher, type Percept, type Percepts } from './percepts.ts';

const NONE: readonly Mind[] = [];

// By kind first, so that a reload leaves an agent's old minds behind, and weakly, so that it leaves
// the old kind behind too.
const attention = /* @__PURE__ */ new WeakMap<Kind, WeakMap<Agent, Mind[]>>();

/** The minds that an agent has used since it got its kind. Most agents have one. */
export function mindsOf(agent: Agent): readonly Mind[] {
  return attention.get(agent.kind)?.get(agent) ?? NONE;
}

/** Lists a mind as one of the agent's, and tells the debugger what it holds. */
export function attend(agent: Agent, mind: Mind): void {
  let byAgent = attention.get(agent.kind);
  if (byAgent === undefined) attention.set(agent.kind, (byAgent = new WeakMap()));
  byAgent.set(agent, [...mindsOf(agent), mind]);
  agent.ai.detailSources.add(source);
  const { tracer } = agent.board;
  if (tracer !== null) source.describe(agent, tracer);
}

const source: DetailSource = {
  describe(agent: Agent, sink: DetailSink): void {
    const known = new Set<Entity>();
    const judged = new Set<Entity>();
    for (const [subject, mind] of mindsOf(agent).entries()) {
      const limits = SENSES_DETAIL.fields.map(({ name }) => mind.limits[name as keyof Limits]);
      sink.detail(agent, SENSES_DETAIL, subject, limits);
      if (mind.noises.size > 0) reportLatestNoise(agent, mind, sink);
      addEntities(mind.seen, known);
      addEntities(mind.heard, known);
      for (const entity of mind.rulings?.keys() ?? []) judged.add(entity);
    }
    for (const entity of known) reportPercept(agent, entity, sink);
    for (const entity of judged) {
      if (agent.ai.tracer?.tracked.includes(entity)) reportVerdict(agent, entity, sink);
    }
  },
};

function addEntities({ list, size }: Percepts, entities: Set<Entity>): void {
  for (let at = 0; at < size; at++) entities.add(list[at].entity!);
}

/** Reports the most that any of the agent's minds knows of a thing. */
export function reportPercept(agent: Agent, entity: Entity, sink: DetailSink | null): void {
  if (sink === null) return;
  const minds = mindsOf(agent);
  let best: Percept | undefined;
  for (let at = 0; at < minds.length; at++) best = fresher(best, minds[at].perceptOf(entity));
  sink.detail(agent, PERCEPT_DETAIL, entity, fieldsOf(best));
}

/** Reports the latest noise that no entity made. */
export function reportLatestNoise(agent: Agent, mind: Mind, sink: DetailSink | null): void {
  const { list, size } = mind.noises;
  sink?.detail(
    agent,
    NOISE_DETAIL,
    mindsOf(agent).indexOf(mind),
    fieldsOf(size === 0 ? undefined : list[size - 1]),
  );
}

/** Reports the verdict of the mind that comes closest to seeing a tracked entity. */
export function reportVerdict(agent: Agent, entity: Entity, sink: DetailSink): void {
  let best: Ruling | null = null;
  for (const mind of mindsOf(agent)) {
    const ruling = mind.rulings?.get(entity);
    if (ruling !== undefined && (best === null || ruling[0] > best[0])) best = ruling;
  }
  sink.detail(agent, VERDICT_DETAIL, entity, best);
}

const fields = /* @__PURE__ */ new Float64Array(6);

function fieldsOf(percept: Percept | undefined): Float64Array | null {
  if (percept === undefined) return null;
  const { inSight } = percept;
  const position = inSight ? percept.noticedAt : percept.position;
  fields[0] = SENSES.indexOf(percept.sense);
  fields[1] = percept.perceived ? 0 : 1;
  fields[2] = position.x;
  fields[3] = position.y;
  fields[4] = position.z;
  fields[5] = inSight ? percept.noticedTime : percept.time;
  return fields;
}
