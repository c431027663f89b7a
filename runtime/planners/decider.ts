import { ActionRun } from '../agents/action-run.ts';
import type { AnyAction, Status } from '../agents/action.ts';
import type { Agent } from '../agents/agent.ts';
import type { DetailField, DetailSchema, DetailSink, DetailSource } from '../agents/details.ts';
import type { Kind } from '../agents/kind.ts';
import { NO_REASON, type SystemTracer } from '../agents/system-tracer.ts';
import { Blocks } from './blocks.ts';
import type { KeySource } from './key-source.ts';
import { lastChangeOf, witness } from './witness.ts';

/** What all agents of one utility set or GOAP planner share. */
export interface Repertoire {
  readonly schema: DetailSchema;
  readonly actions: readonly AnyAction[];
  /** The keys that its decisions read. */
  readonly sources: readonly KeySource[];
  /** Room for a table on its way to the debugger. */
  readonly told: Float64Array;
}

/** Every table starts with its time and its cause, which alone are no news. */
const TIME = 0;
export const CAUSE = 1;

// By kind first, so that a reload leaves an agent's old deciders behind, and weakly, so that it
// leaves the old kind behind too.
const deciders = /* @__PURE__ */ new WeakMap<Kind, WeakMap<Agent, Decider>>();

const blocks = /* @__PURE__ */ new Blocks(Float64Array);

const source: DetailSource = {
  describe(agent: Agent, sink: DetailSink): void {
    for (const decider of decidersOf(agent)) decider.describe(sink);
  },
};

/**
 * One agent's side of a planner that runs one of its actions at a time. It outlasts the planner's
 * runs, and keeps its latest decision with or without a tracer, since one may come late.
 */
export class Decider {
  declare readonly agent: Agent;
  /** The place of the running action, or -1. */
  current = -1;
  /** The one that its agent took before. An array of them would be as large as a decider. */
  earlier: Decider | undefined;
  readonly #run: ActionRun;
  /** The event of a decision whose action is yet to start. */
  #reason = NO_REASON;
  #tracer: SystemTracer | null = null;
  /** From `first` on: the decision in force. A getter would box the numbers on its rare calls. */
  declare protected readonly kept: Float64Array;
  declare protected first: number;
  protected hasTable = false;
  #isTaken = false;
  #subject = 0;
  readonly #kind: Kind;
  readonly #repertoire: Repertoire;

  constructor(agent: Agent, repertoire: Repertoire, tables = 1) {
    this.agent = agent;
    this.#run = new ActionRun(agent, repertoire.actions[0]);
    this.first = blocks.take(repertoire.told.length * tables);
    this.kept = blocks.block;
    this.#kind = agent.kind;
    this.#repertoire = repertoire;
  }

  /** The decider for a run that is starting: one that this agent has used before, if it is free. */
  static take<Shared extends Repertoire, Taken extends Decider>(
    Type: new (agent: Agent, repertoire: Shared) => Taken,
    repertoire: Shared,
    agent: Agent,
    previous: Taken | undefined,
  ): Taken {
    const isFree = previous !== undefined && !previous.#isTaken && previous.#kind === agent.kind;
    const taken = isFree ? previous : (Decider.#findFree(Type, repertoire, agent) as Taken);
    taken.#isTaken = true;
    return taken;
  }

  /** Apart from `take`, since its closures allocate on every call. */
  static #findFree<Shared extends Repertoire>(
    Type: new (agent: Agent, repertoire: Shared) => Decider,
    repertoire: Shared,
    agent: Agent,
  ): Decider {
    const all = decidersOf(agent);
    const own = all.filter((other) => other.#repertoire === repertoire);
    let free = own.find((other) => !other.#isTaken);
    if (free === undefined) {
      free = new Type(agent, repertoire);
      free.earlier = all.at(-1);
      enrol(free);
      free.#subject = own.length;
    }
    // A reload ends an agent's details, also when it brings the very same kind.
    if (agent.tracer !== null) free.describe(agent.tracer);
    return free;
  }

  /** Ends the planner's run, and with it the running action. */
  release(): void {
    this.#reason = NO_REASON;
    this.switchTo(-1);
    this.#isTaken = false;
  }

  describe(sink: DetailSink): void {
    if (!this.hasTable) return;
    const { schema, told } = this.#repertoire;
    for (let at = 0; at < told.length; at++) told[at] = this.kept[this.first + at];
    sink.detail(this.agent, schema, this.#subject, told);
  }

  /** Call it at the top of each turn, so that later decisions can name their causes. */
  protected attend(): void {
    if (this.agent.tracer !== this.#tracer) this.#meetTracer();
  }

  /** Whether the decision at `first` differs from the one in force. */
  protected isNews(tables: Float64Array, first: number): boolean {
    for (let at = CAUSE + 1; at < this.#repertoire.told.length; at++) {
      if (!Object.is(tables[first + at], this.kept[this.first + at])) return true;
    }
    return !this.hasTable;
  }

  /** Puts the decision that is now kept in force, as an effect of a key's last change. */
  protected publish(cause: KeySource | undefined, isMinor = false): void {
    const { agent } = this;
    const { tracer } = agent;
    this.kept[this.first + TIME] = agent.ai.time;
    this.hasTable = true;
    if (tracer === null) return;
    tracer.enterBecause(cause === undefined ? NO_REASON : lastChangeOf(agent, cause));
    if (isMinor) tracer.markMinor();
    this.describe(tracer);
    this.#reason = tracer.reason();
    tracer.leave();
  }

  /** Aborts the running action, because of what was just published, and readies another or none. */
  protected switchTo(place: number): void {
    if (this.#run.running) {
      const { tracer } = this.agent;
      tracer?.enterBecause(this.#reason);
      this.#run.abort();
      tracer?.leave();
    }
    this.current = place;
    if (place >= 0) this.#run.turnTo(this.#repertoire.actions[place], place);
  }

  /** Ticks the current action, which starts because of what was just published. */
  protected tickCurrent(delta: number): Status {
    const run = this.#run;
    const { tracer } = this.agent;
    if (tracer === null) return run.tick(delta);
    const reason = this.#reason;
    this.#reason = NO_REASON;
    if (run.running) return run.tick(delta);
    tracer.enterBecause(reason);
    const status = run.tick(delta);
    tracer.leave();
    return status;
  }

  #meetTracer(): void {
    this.#tracer = this.agent.tracer;
    this.#reason = NO_REASON;
    for (const key of this.#repertoire.sources) witness(this.agent, key);
  }
}

/** An agent's deciders, oldest first. */
function decidersOf(agent: Agent): Decider[] {
  const all: Decider[] = [];
  for (let one = deciders.get(agent.kind)?.get(agent); one; one = one.earlier) all.unshift(one);
  return all;
}

function enrol(decider: Decider): void {
  const { agent } = decider;
  let byAgent = deciders.get(agent.kind);
  if (byAgent === undefined) deciders.set(agent.kind, (byAgent = new WeakMap()));
  byAgent.set(agent, decider);
  agent.ai.detailSources.add(source);
}

/** The same fields for each of several things, with its place after their names. */
export function numbered(fields: readonly (DetailField | string)[], count: number): DetailField[] {
  return Array.from({ length: count }, (_, place) => {
    return fields.map((field) => {
      const { name, choices } =
        typeof field === 'string' ? ({ name: field } as DetailField) : field;
      return { name: `${name}${place}`, choices };
    });
  }).flat();
}
