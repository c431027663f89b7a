import type { Agent, AiSystem, Entity } from 'boardsight';
import type { DetailSchema, DetailSink } from '../../runtime/agents/details.ts';
import type { SystemTracer } from '../../runtime/agents/system-tracer.ts';

type Fields = Record<string, number | string>;

/** Keeps the details in force, as a reader of the trace would, by "entity schema subject". */
export class DetailLog implements DetailSink {
  readonly inForce: Record<string, Fields> = {};
  reports = 0;

  detail(agent: Agent, schema: DetailSchema, subject: number, values: ArrayLike<number> | null) {
    const id = `${agent.entity} ${schema.name} ${subject}`;
    this.reports++;
    delete this.inForce[id];
    if (values === null) return;
    this.inForce[id] = Object.fromEntries(
      schema.fields.map(({ name, choices }, at) => [name, choices?.[values[at]] ?? values[at]]),
    );
  }
}

/** Attaches a tracer that keeps details and ignores all else. */
export function traceDetails(ai: AiSystem, tracked: Entity[] = []): DetailLog {
  const log = new DetailLog();
  const used = { tracked, detail: log.detail.bind(log) };
  const tracer = new Proxy(used, {
    get: (_, name) => Reflect.get(used, name) ?? (() => {}),
  }) as unknown as SystemTracer;
  ai.tracer = tracer;
  for (const agent of ai.agents) agent.board.tracer = tracer;
  return log;
}

/** What a keyframe taken now would hold. */
export function describeAll(ai: AiSystem): Record<string, Fields> {
  const log = new DetailLog();
  for (const source of ai.detailSources) {
    for (const agent of ai.agents) source.describe(agent, log);
  }
  return log.inForce;
}
