import { describe } from '../values/describe.ts';
import { checkAction, type AnyAction, type Outcome, type Status } from './action.ts';
import type { Agent } from './agent.ts';
import type { SystemTracer } from './system-tracer.ts';

const NO_BYTES = new DataView(new ArrayBuffer(0));

// One small integer, since V8 tests a boolean field with several comparisons.
const IDLE = 0;
const BETWEEN_TICKS = 1;
const TICKING = 2;
const ABORT_WANTED = 3;

/**
 * Runs one action for one agent, again and again. An action that picks among other actions runs
 * each through one of these, and aborts the running one in its own `stop`.
 */
export class ActionRun {
  declare readonly agent: Agent;
  declare readonly action: AnyAction;
  #phase = IDLE;
  #state: unknown;
  /** @internal */
  traceId = 0;
  /** @internal Whether the debugger has found the action's line in the source. */
  isPlaced = false;
  /** @internal The run of the same agent that started before this one and is still running. */
  earlier: ActionRun | null = null;
  /** @internal */
  startTick = 0;
  /** For `turnTo`: the place of the present action, and the states that the others may reuse. */
  #place = -1;
  #states: unknown[] | undefined;

  constructor(agent: Agent, action: AnyAction) {
    checkAction(action, 'What an ActionRun runs');
    this.agent = agent;
    this.action = action;
  }

  /** Whether the action has started and not yet stopped. */
  get running(): boolean {
    return this.#phase !== IDLE;
  }

  /** Starts the action unless it is running, ticks it, and stops it if it ends or throws. */
  tick(delta: number): Status {
    const { agent, action } = this;
    if (agent.ai.busy !== true) return this.#tickBetweenSteps(delta);
    const { tracer } = agent;
    const isStarting = this.#phase === IDLE;
    let status: Status;

    if (tracer !== null) {
      if (isStarting) tracer.actionStarted(this);
      tracer.enterAction(this);
    }
    this.#phase = TICKING;
    try {
      if (isStarting) this.#start();
      // Through `call`, V8 never inlines it here, where its getters would find the allowance spent.
      status = action.tick.call(action, agent, this.#state, delta);
    } catch (error) {
      status = this.#fault(error);
    }
    if (status !== 'running' || this.#phase !== TICKING) return this.#endTick(status, tracer);
    this.#phase = BETWEEN_TICKS;
    if (tracer !== null) tracer.leave();
    return status;
  }

  /** Stops the action as aborted, if it is running. From inside its own tick, that ends first. */
  abort(): void {
    if (this.#phase >= TICKING) this.#phase = ABORT_WANTED;
    else this.#abortNow();
  }

  /**
   * @internal Gives a run that is not running another of a planner's actions. One run for them all
   * stays in the cache, where one for each would not.
   */
  turnTo(action: AnyAction, place: number): void {
    if (place === this.#place) return;
    const state = this.#state;
    if (state !== undefined && state !== NO_BYTES) this.#states ??= [];
    if (this.#states !== undefined) this.#states[this.#place] = state;
    this.#state = this.#states?.[place];
    this.#place = place;
    (this as { action: AnyAction }).action = action;
    this.traceId = 0;
    this.isPlaced = false;
  }

  /** @internal */
  end(outcome: Outcome): void {
    if (this.#phase === IDLE) return;
    const { agent, action } = this;
    const { tracer } = agent;
    const reason = outcome === 'failed' ? agent.failure : '';
    agent.failure = '';
    this.#phase = IDLE;

    tracer?.enterAction(this);
    try {
      if (this.#state !== NEVER_STARTED) action.stop?.(agent, this.#state, outcome);
    } catch (error) {
      agent.ai.faults.add(error, `The stop of action "${action.name}"`, agent);
    }
    tracer?.leave();
    this.#unlist();
    // A recording that began inside `stop` has this action down as running.
    agent.tracer?.actionEnded(this, outcome, reason);
  }

  #endTick(answer: Status, tracer: SystemTracer | null): Status {
    let status = answer;
    if (status !== 'running' && status !== 'succeeded' && status !== 'failed') {
      const advice = "Return 'running', 'succeeded' or 'failed'.";
      status = this.#fault(new TypeError(`tick returned ${describe(status)}. ${advice}`));
    }
    tracer?.leave();
    this.end(status === 'running' ? 'aborted' : status);
    return status;
  }

  #fault(error: unknown): 'failed' {
    const { agent, action } = this;
    return agent.fail(agent.ai.faults.add(error, `Action "${action.name}"`, agent));
  }

  // The game may drive a run by itself. A removal from inside it must then wait, as in a step.
  #tickBetweenSteps(delta: number): Status {
    const wasBusy = this.agent.ai.occupy();
    const status = this.tick(delta);
    this.agent.ai.release(wasBusy);
    return status;
  }

  #abortNow(): void {
    const wasBusy = this.agent.ai.occupy();
    this.end('aborted');
    this.agent.ai.release(wasBusy);
  }

  #start(): void {
    const { agent, action } = this;
    this.startTick = agent.ai.tick;
    this.earlier = agent.latestRun;
    agent.latestRun = this;
    agent.tracer?.onDoing?.(agent);

    const previous = this.#state === NEVER_STARTED ? undefined : this.#state;
    this.#state = NEVER_STARTED;
    // Through `call`, as in `tick`. Inlined, these would keep `tick` out of the loop over agents.
    this.#state = action.createState
      ? action.createState.call(action, agent, previous)
      : zeroed(previous as DataView | undefined, action.stateSize ?? 0);
    action.start?.call(action, agent, this.#state);
  }

  #unlist(): void {
    const { agent } = this;
    if (agent.latestRun === this) {
      agent.latestRun = this.earlier;
    } else {
      let later = agent.latestRun;
      while (later !== null && later.earlier !== this) later = later.earlier;
      if (later !== null) later.earlier = this.earlier;
    }
    this.earlier = null;
  }
}

/** The state of a run whose `createState` threw: it had no `start`, so it gets no `stop`. */
const NEVER_STARTED = {};

function zeroed(bytes: DataView | undefined, size: number): DataView {
  if (size === 0) return NO_BYTES;
  if (bytes === undefined) return new DataView(new ArrayBuffer(size));
  for (let at = 0; at < size; at++) bytes.setUint8(at, 0);
  return bytes;
}
