import type { Blackboard } from '../board/blackboard.ts';
import { afterNotifications, isNotifying, observerSites } from '../board/observers.ts';
import { applyPosts, SharedBlackboard } from '../board/shared-blackboard.ts';
import { stepGate } from '../board/step-gate.ts';
import { checkOptions } from '../values/checks.ts';
import { describe } from '../values/describe.ts';
import { isInt, type Entity } from '../values/value-type.ts';
import { Agent } from './agent.ts';
import type { DetailSource } from './details.ts';
import { Faults, type AiError } from './faults.ts';
import { checkGovernor, everyone, type Governor, type Schedule } from './governor.ts';
import { checkKind, type Kind } from './kind.ts';
import { Population } from './population.ts';
import type { SystemTracer } from './system-tracer.ts';
import { checkWorld, type World } from './world.ts';

export interface AiOptions {
  readonly world?: World;
  /** A whole number, from which all of the agents' randomness comes. 0 by default. */
  readonly seed?: number;
  readonly governor?: Governor;
  /** Takes the errors of sensors and actions. Without it, `step` throws them when it is done. */
  readonly onError?: (error: AiError) => void;
}

export interface AgentOptions {
  /** What the debugger and errors call the agent. */
  readonly name?: string;
}

/** Holds agents of any kinds, and steps them. */
export class AiSystem {
  readonly world: World;
  readonly seed: number;
  /** It may be replaced between steps. */
  governor: Governor;
  /** 0 at first; goes up as a step begins. */
  tick = 0;
  /** The sum of all steps, in seconds. */
  time = 0;
  /** @internal Goes up whenever the world may have moved: on a step, and on a set's `begin`. */
  round = 0;
  /** @internal */
  tracer: SystemTracer | null = null;
  /** @internal */
  readonly faults: Faults;
  /** @internal */
  readonly shared = new Set<SharedBlackboard>();
  /** @internal */
  readonly detailSources = new Set<DetailSource>();
  /** @internal True during a step, and while the jobs that waited for it run. */
  busy = false;
  readonly #population = new Population();
  readonly #waiting: (() => void)[] = [];
  /** Agents added while busy. They join the queue before any waiting job runs. */
  readonly #arriving: Agent[] = [];
  /** The newest kind of each reloaded name, which wins over a stale one that the game kept. */
  readonly #reloaded = new Map<string, Kind>();

  constructor(options: AiOptions = {}) {
    checkOptions(options, 'AiSystem', ['world', 'seed', 'governor', 'onError']);
    this.world = options.world ?? {};
    this.seed = options.seed ?? 0;
    this.governor = options.governor ?? everyone();
    this.faults = new Faults(this, options.onError);
    checkWorld(this.world);
    checkGovernor(this.governor);
    if (!Number.isSafeInteger(this.seed)) {
      throw new TypeError(`The seed must be a whole number, not ${describe(this.seed)}.`);
    }
  }

  /** The agents, oldest first. */
  get agents(): IterableIterator<Agent> {
    return this.#population.byEntity.values();
  }

  /** How many agents there are. */
  get size(): number {
    return this.#population.byEntity.size;
  }

  /** What the governor's budget bought on the last step. */
  get lastSchedule(): Readonly<Schedule> {
    return this.#population.queue.schedule;
  }

  /** Makes an entity an agent. One that is added during a step first thinks on a later one. */
  add<State = DataView>(entity: Entity, kind: Kind<State>, options?: AgentOptions): Agent;
  add(entity: Entity, kind: Kind, options?: AgentOptions): Agent;
  add(entity: Entity, kind: Kind, options: AgentOptions = {}): Agent {
    if (!isInt(entity)) {
      throw new TypeError(
        `An entity is a signed 32-bit id, not ${describe(entity)}. EntityIds gives ids to objects.`,
      );
    }
    const present = this.agentOf(entity);
    if (present !== undefined && !present.leaving) {
      throw new Error(`Entity ${entity} is already the agent "${present.name}". Remove it first.`);
    }
    checkKind(kind);
    const agent = new Agent(this, entity, this.#reloaded.get(kind.name) ?? kind, options.name);
    this.#population.byEntity.delete(entity);
    this.#population.byEntity.set(agent.entity, agent);
    this.tracer?.agentAdded(agent);
    if (this.busy) this.#arriving.push(agent);
    else this.#population.enrol(agent);
    return agent;
  }

  agentOf(entity: Entity): Agent | undefined {
    return this.#population.byEntity.get(entity);
  }

  boardOf(entity: Entity): Blackboard | undefined {
    return this.agentOf(entity)?.board;
  }

  /** Aborts an agent's action and ends its board, as soon as that is safe. False if it is none. */
  remove(entity: Entity): boolean {
    const agent = this.agentOf(entity);
    if (agent === undefined || agent.leaving) return false;
    agent.leaving = true;
    this.whenSafe(() => this.#population.remove(agent));
    return true;
  }

  /**
   * Replaces the kind of the same name, between steps. Running actions are aborted. Values and
   * observers carry over to the keys of the same name and type.
   */
  reload<State = DataView>(kind: Kind<State>): void;
  reload(kind: Kind): void;
  reload(kind: Kind): void {
    checkKind(kind);
    this.whenSafe(() => {
      this.#reloaded.set(kind.name, kind);
      observerSites.clear();
      this.#population.reload(kind);
    });
  }

  /** Lists a shared board in the debugger. A board is listed by one system: the last that asked. */
  share(shared: SharedBlackboard): void {
    if (!(shared instanceof SharedBlackboard)) {
      throw new TypeError(`share takes a SharedBlackboard, not ${describe(shared)}.`);
    }
    if (shared.host === this) return;
    shared.host?.unshare(shared);
    shared.host = this;
    this.shared.add(shared);
    this.tracer?.boardShared(shared);
  }

  /** Takes a shared board off the debugger's list. False if it was not on it. */
  unshare(shared: SharedBlackboard): boolean {
    if (!this.shared.delete(shared)) return false;
    shared.host = null;
    this.tracer?.boardUnshared(shared);
    return true;
  }

  /** Puts a line of text in the trace. */
  note(text: string): void {
    this.tracer?.noted(text);
  }

  /** Runs game code under a name, which the debugger shows as the writer of what it writes. */
  writingAs<Result>(name: string, code: () => Result): Result {
    const { tracer } = this;
    tracer?.enterGameCode(name);
    try {
      return code();
    } finally {
      tracer?.leave();
    }
  }

  /** Moves time on and lets agents think. False, with nothing done, while the debugger holds it. */
  step(seconds: number): boolean {
    if (typeof seconds !== 'number' || !(seconds >= 0 && seconds < Infinity)) {
      throw new RangeError(`step takes the seconds that have passed, not ${describe(seconds)}.`);
    }
    if (this.busy || isNotifying() || stepGate.writing > 0) {
      throw new Error("step cannot be called from a step, an observer or a shared board's write.");
    }
    checkGovernor(this.governor);
    if (this.tracer?.mayStep() === false) return false;

    const { sensorSets, queue } = this.#population;
    this.tick++;
    this.round++;
    this.time += seconds;
    this.busy = true;
    this.tracer?.stepBegan();
    const outerTracer = stepGate.tracer;
    stepGate.tracer = this.tracer;
    stepGate.depth++;
    try {
      for (let index = 0; index < sensorSets.length; index++) sensorSets[index].ask(this);
      queue.run(this, this.governor, seconds);
    } finally {
      stepGate.depth--;
      stepGate.tracer = outerTracer;
      applyPosts(this.faults);
      this.#runWaiting();
      this.tracer?.stepEnded();
    }
    this.faults.report();
    return true;
  }

  /** @internal Runs a job now, or once the current step or notification is over. */
  whenSafe(job: () => void): void {
    this.#waiting.push(job);
    this.#settle();
  }

  /** @internal Makes jobs wait, as in a step, until `release` gets what this returns. */
  occupy(): boolean {
    const wasBusy = this.busy;
    this.busy = true;
    return wasBusy;
  }

  /** @internal */
  release(wasBusy: boolean): void {
    this.busy = wasBusy;
    this.#settle();
  }

  /** Runs waiting jobs and reports errors, unless something under way will do that. */
  readonly #settle = (): void => {
    if (this.busy) return;
    if (isNotifying()) {
      afterNotifications(this.#settle);
    } else {
      this.#runWaiting();
      this.faults.report();
    }
  };

  #runWaiting(): void {
    this.busy = true;
    this.#enrolArrivals();
    // A job may add more jobs, and more agents.
    while (this.#waiting.length > 0) {
      for (const job of this.#waiting.splice(0)) {
        job();
        this.#enrolArrivals();
      }
    }
    this.busy = false;
  }

  #enrolArrivals(): void {
    if (this.#arriving.length === 0) return;
    for (const agent of this.#arriving.splice(0)) this.#population.enrol(agent);
  }
}
