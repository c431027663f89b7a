import type { Declared, Writer } from '../protocol/descriptions.ts';
import type { Crowd } from '../protocol/scene.ts';
import type { BoardInfo, WorldView } from '../protocol/world-view.ts';
import type { Entity, Value } from '../values/value-type.ts';
import type { EventId, TraceEvent } from './trace-event.ts';

/** All that is known of one key. */
export interface KeyState {
  readonly value: Value | undefined;
  readonly version: number;
  /** Who last changed it, and when. Undefined if that was never, or before recording began. */
  readonly writer: Writer | undefined;
  readonly changedAt: number | undefined;
  /** The labels of its observers, in the order added. */
  readonly observers: readonly string[];
}

/** What a sensor has done for all agents, over the ticks held up to a moment. */
export interface SensorReport {
  readonly sensor: Writer & Required<Pick<Writer, 'sensor'>>;
  readonly runs: number;
  /** The mean time of one run, its writes included. Undefined until enough runs were timed. */
  readonly microseconds: number | undefined;
  /** Ticks. If an agent was given, these two are for that agent alone. */
  readonly lastRan: number | undefined;
  readonly lastChanged: number | undefined;
  /** A local sensor that gave every agent the same answer on every pass, so it could be global. */
  readonly sameForAll: boolean;
}

/** What the governor bought on a tick. */
export interface ScheduleReport {
  readonly population: number;
  readonly thought: number;
  readonly overBudget: number;
  readonly longestWait: number;
}

/** The world as a tick ended, with all that a history knows beyond a live view. It never changes. */
export interface MomentView extends WorldView {
  /** Every event up to this moment has a lesser id. */
  readonly end: EventId;
  /** True if moving numbers, versions and places are samples, up to 120 ticks old. */
  readonly thinned: boolean;
  readonly declared: Declared;
  /** Undefined if this tick's step was not recorded. */
  readonly schedule: ScheduleReport | undefined;
  /** The entities that `nameOf` may know: agents, tracked ones, and those that keys name. */
  readonly entities: readonly Entity[];
  /** Where every agent was. It is worked out once. */
  readonly crowd: Crowd;
  stateOf(board: BoardInfo, slot: number): KeyState;
  /** The write that gave a key its value, if that is held. */
  lastChangeOf(board: BoardInfo, slot: number): EventId | undefined;
  /** The event with which an agent took up what it is doing, if that is held. */
  startOfDoing(agent: BoardInfo): EventId | undefined;
  /** The last tick on which the agent had a turn, or `undefined` if none is recorded. */
  thoughtAt(agent: BoardInfo): number | undefined;
  /** The sensors of an agent's kind in the order that they run, or else those of every kind. */
  sensors(agent?: BoardInfo): readonly SensorReport[];
  /**
   * The events up to this moment, newest first, decoded as they are asked for: those of one board
   * (an agent's include its variables'), or else all.
   */
  events(serial?: number): Iterable<TraceEvent>;
  /** A board's refused writes, errors and failed actions of the last 1,024 ticks, newest first. */
  troubles(serial: number, most: number): TraceEvent[];
}
