import type { Entity, Value, ValueType } from '../values/value-type.ts';
import type { UpAxis, Vector3 } from '../values/vector.ts';

/** A key as the debugger knows it. */
export interface KeyInfo {
  readonly name: string;
  readonly type: ValueType;
  readonly range?: readonly [number, number];
  /** A vector that is drawn as an arrow from the agent, rather than as a place. */
  readonly direction?: boolean;
}

/** An agent's board, a shared board, or one variable, which is a board with a single key. */
export interface BoardInfo {
  /** From 1 up, and never reused within a run. An agent is known by its board's serial. */
  readonly serial: number;
  readonly role: 'agent' | 'shared' | 'variable';
  readonly name: string;
  /** The agent's entity, or that of a variable's agent. 0 for a shared board. */
  readonly entity: Entity;
  /** The name of an agent's kind; empty for other boards. */
  readonly kind: string;
  /** A key's slot is its place here. Boards of one kind share this array. */
  readonly keys: readonly KeyInfo[];
  /** The serial of a variable's agent; 0 for other boards. */
  readonly owner: number;
  /** The names of the scopes that lead to a variable; empty for the agent's own scope. */
  readonly scope: readonly string[];
}

/** A fact that perception or a planner keeps about an agent. A choice is given by its name. */
export interface Detail {
  readonly schema: string;
  /** What all details of the schema share, as JSON. It comes from the game, so check it. */
  readonly definition?: string;
  readonly subject: number;
  readonly subjectIsEntity: boolean;
  readonly fields: Readonly<Record<string, number | string>>;
}

export interface RunningAction {
  readonly name: string;
  readonly since: number;
}

/**
 * The world at one moment, read-only. The live engine implements it, and so does a history at a
 * tick. The boards that it is asked about must be ones that it gave out.
 */
export interface WorldView {
  readonly tick: number;
  readonly time: number;
  readonly up: UpAxis;
  /** Oldest first. */
  readonly agents: readonly BoardInfo[];
  readonly shared: readonly BoardInfo[];
  /** The entities that the game asked to have followed, such as the player. */
  readonly tracked: readonly Entity[];
  board(serial: number): BoardInfo | undefined;
  variablesOf(agent: BoardInfo): readonly BoardInfo[];
  /** What `board.get` gives: `undefined` for an unset key. */
  valueOf(board: BoardInfo, slot: number): Value | undefined;
  /** The tick of a key's last change, or `undefined` if none was recorded. */
  changedAt(board: BoardInfo, slot: number): number | undefined;
  /** What `setDoing` was given, or else the innermost running action. */
  doingOf(agent: BoardInfo): string | undefined;
  /** Whether that, or any running action, has this name. */
  isDoing(agent: BoardInfo, name: string): boolean;
  /** Outermost first. */
  runningOf(agent: BoardInfo): readonly RunningAction[];
  detailsOf(agent: BoardInfo): readonly Detail[];
  /** For an entity that is gone, the last place where it was seen. False if none is known. */
  positionOf(entity: Entity, out: Vector3): boolean;
  facingOf(entity: Entity, out: Vector3): boolean;
  nameOf(entity: Entity): string | undefined;
  isGone(entity: Entity): boolean;
}
