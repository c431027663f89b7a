import { describe } from '../values/describe.ts';
import { checkAction, type AnyAction, type Outcome, type Status } from './action.ts';
import type { Agent } from './agent.ts';

const NO_BYTES = new DataView(new ArrayBuffer(0));

/**
 * Runs one action for one agent, again and again. An action that picks among other actions runs
 * each through one of these, and aborts the running one in its own `stop`.
 */
export class ActionRun {
  declare readonly agent: Agent;
  declare readonly action: AnyAction;
  /** Whether the action has started and not yet stopped. */
  running = false;
  /** @internal The run of the same agent that started before this one and is still running. */
  earlier: ActionRun | null = null;
  /** @internal */
  startTick = 0;
  /** @internal */
  traceId = 0;
  /** @internal Whether the debugger has found the action's line in the source. */
  isPlaced = false;
  #state: unknown;
  #busy = false;
  #abortWanted = false;

  constructor(agent: Agent, action: AnyAction) {
    checkAction(action, 'What an ActionRun runs');
    this.agent = agent;
    this.action = action;
  }

  /** Starts the action unless it is running, ticks it, and stops it if it ends or throws. */
  tick(delta: number): Status {
    const { agent, action } = this;
    if (!agent.ai.busy) return this.#tickBetweenSteps(delta);
    const { tracer } = agent.board;
    let status: Status;

    if (!this.running) tracer?.actionStarted(this);
    tracer?.enterAction(this);
    this.#busy = true;
    try {
      if (!this.running) this.#start();
      status = action.tick(agent, this.#state, delta);
      if (status !== 'running' && status !== 'succeeded' && status !== 'failed') {
        throw new TypeError(
          `tick returned ${describe(status)}. Return 'running', 'succeeded' or 'failed'.`,
        );
      }
    } catch (error) {
      agent.failure = agent.ai.faults.add(error, `Action "${action.name}"`, agent);
      status = 'failed';
    }
    this.#busy = false;
    tracer?.leave();

    if (status !== 'running') this.end(status);
    else if (this.#abortWanted) this.end('aborted');
    return status;
  }

  /** Stops the action as aborted, if it is running. From inside its own tick, that ends first. */
  abort(): void {
    if (this.#busy) this.#abortWanted = true;
    else this.#abortNow();
  }

  /** @internal */
  end(outcome: Outcome): void {
    if (!this.running) return;
    const { agent, action } = this;
    const { tracer } = agent.board;
    const reason = outcome === 'failed' ? agent.failure : '';
    agent.failure = '';
    this.running = false;
    this.#abortWanted = false;

    tracer?.enterAction(this);
    try {
      if (this.#state !== NEVER_STARTED) action.stop?.(agent, this.#state, outcome);
    } catch (error) {
      agent.ai.faults.add(error, `The stop of action "${action.name}"`, agent);
    }
    tracer?.leave();
    this.#unlist();
    // A recording that began inside `stop` has this action down as running.
    agent.board.tracer?.actionEnded(this, outcome, reason);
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
    this.running = true;
    this.startTick = agent.ai.tick;
    this.earlier = agent.latestRun;
    agent.latestRun = this;
    agent.board.tracer?.onDoing?.(agent);

    const previous = this.#state === NEVER_STARTED ? undefined : this.#state;
    this.#state = NEVER_STARTED;
    this.#state = action.createState
      ? action.createState(agent, previous)
      : zeroed(previous as DataView | undefined, action.stateSize ?? 0);
    action.start?.(agent, this.#state);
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
