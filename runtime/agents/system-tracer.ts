import type { SharedBlackboard } from '../board/shared-blackboard.ts';
import type { Tracer } from '../board/tracer.ts';
import type { Entity } from '../values/value-type.ts';
import type { ActionRun } from './action-run.ts';
import type { Outcome } from './action.ts';
import type { Agent } from './agent.ts';
import type { DetailSink } from './details.ts';
import type { AiError } from './faults.ts';
import type { BoundSensor } from './sensor.ts';

/** What `reason` gives when there is none. */
export const NO_REASON = -1;

/** All that a system knows of the debugger. Each `enter…` is paired with a `leave`. */
export interface SystemTracer extends Tracer, DetailSink {
  /** The entities that the game asked the debugger to follow, such as the player. */
  readonly tracked: readonly Entity[];

  /** Asked before each step. False holds the game. */
  mayStep(): boolean;
  stepBegan(): void;
  stepEnded(): void;

  agentAdded(agent: Agent): void;
  agentRemoved(agent: Agent): void;
  /** The agent has a new kind, and perhaps a new layout. */
  agentReloaded(agent: Agent): void;
  boardShared(shared: SharedBlackboard): void;
  boardUnshared(shared: SharedBlackboard): void;

  turn(agent: Agent): void;
  /** A pass of sensors begins: for an agent, or of the globals. */
  enterPass(agent: Agent | null): void;
  running(sensor: BoundSensor, agent: Agent | null): void;
  /** A global sensor's answer is about to be copied to the agent's board. */
  applying(sensor: BoundSensor, agent: Agent): void;
  leavePass(): void;

  actionStarted(run: ActionRun): void;
  enterAction(run: ActionRun): void;
  actionEnded(run: ActionRun, outcome: Outcome, reason: string): void;
  doingChanged(agent: Agent): void;
  /** Set while a breakpoint wants to hear that `agent.doing` may have changed. */
  readonly onDoing: ((agent: Agent) => void) | undefined;

  /**
   * The event to blame for what the running code decides: inside an observer, its being told; after
   * a detail, that detail. It stays valid on later ticks.
   */
  reason(): number;
  /** The next detail only brings numbers up to date, so a long history can do without it. */
  markMinor(): void;
  /** What follows was set off by that event. The writer stays the same. */
  enterBecause(reason: number): void;

  enterGameCode(name: string): void;
  noted(text: string): void;
  failed(error: AiError): void;
}
