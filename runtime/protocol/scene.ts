import type { Entity, Value } from '../values/value-type.ts';
import { vector3, type UpAxis, type Vector3 } from '../values/vector.ts';
import type { BoardInfo, Detail, KeyInfo, WorldView } from './world-view.ts';

/** An entity that a key or a detail names. */
interface SceneEntity {
  readonly entity: Entity;
  readonly name: string | undefined;
  readonly position: Vector3 | undefined;
  readonly gone: boolean;
}

export interface SceneKey {
  /** That of the board that holds it: a variable's own. */
  readonly serial: number;
  readonly key: KeyInfo;
  /** A variable's scope; undefined for a key of the layout. */
  readonly scope: readonly string[] | undefined;
  /** Undefined when the key is unset. */
  readonly value: Value | undefined;
  /** Ticks since the key changed, if that is known. */
  readonly age: number | undefined;
  /** What an entity key names. */
  readonly link: SceneEntity | undefined;
}

export interface SceneDetail extends Detail {
  /** The subject, if it is an entity. */
  readonly link: SceneEntity | undefined;
}

export interface SceneBoard {
  readonly serial: number;
  readonly name: string;
  /** The layout's keys, then an agent's variables. */
  readonly keys: readonly SceneKey[];
}

export interface SceneAgent extends SceneBoard {
  readonly entity: Entity;
  readonly kind: string;
  readonly doing: string | undefined;
  /** The names of its running actions, outermost first. */
  readonly running: readonly string[];
  readonly facing: Vector3 | undefined;
  readonly details: readonly SceneDetail[];
}

/** A finding that is going on at the scene's tick, or that ended a moment before. */
export interface SceneFinding {
  /** The serial of the agent or the shared board. */
  readonly serial: number;
  readonly kind: string;
  readonly key: string | undefined;
  readonly message: string;
}

/** Where an agent had been: x, y and z of each place, oldest first, up to the scene's tick. */
export interface Trail {
  readonly serial: number;
  readonly places: Float32Array;
}

/** What a scene of the past has besides. */
interface Past {
  /** Where the game has got to. */
  readonly liveTick: number;
  readonly liveTime: number;
  readonly trails: readonly Trail[];
  /** True if places and moving numbers are only samples. */
  readonly thinned?: boolean;
}

/** Plain data for the overlay: where all agents are, and the details of those asked for. */
export interface Scene {
  readonly tick: number;
  readonly time: number;
  readonly up: UpAxis;
  /** Every agent's serial, oldest first. */
  readonly serials: Int32Array;
  /** x, y and z for each serial. x is NaN for an agent with no position. */
  readonly positions: Float64Array;
  readonly agents: readonly SceneAgent[];
  readonly shared: readonly SceneBoard[];
  /** The tracked entities that are there and are no agents. */
  readonly tracked?: readonly SceneEntity[];
  readonly past?: Past;
  /** The agents for which the panel's condition holds. */
  readonly matches?: { readonly condition: string; readonly serials: readonly number[] };
  readonly findings?: readonly SceneFinding[];
}

/** The part of a scene that has every agent. */
export type Crowd = Pick<Scene, 'serials' | 'positions'>;

export function crowdOf(all: readonly BoardInfo[], places: Pick<WorldView, 'positionOf'>): Crowd {
  const serials = new Int32Array(all.length);
  const positions = new Float64Array(all.length * 3);
  const point = vector3();
  for (let index = 0; index < all.length; index++) {
    const placed = places.positionOf(all[index].entity, point);
    serials[index] = all[index].serial;
    positions[index * 3] = placed ? point.x : NaN;
    positions[index * 3 + 1] = point.y;
    positions[index * 3 + 2] = point.z;
  }
  return { serials, positions };
}

/** The scene of a moment, live or past, with details for the agents of these serials. */
export function buildScene(
  view: WorldView,
  wanted: readonly number[],
  { serials, positions }: Crowd = crowdOf(view.agents, view),
): Scene {
  const all = view.agents;
  const agents: SceneAgent[] = [];
  for (const serial of wanted) {
    const board = view.board(serial);
    if (board?.role === 'agent') agents.push(sceneAgent(view, board));
  }
  const shared = view.shared.map((board) => ({
    serial: board.serial,
    name: board.name,
    keys: sceneKeys(view, board),
  }));
  const tracked = view.tracked
    .filter((entity) => !view.isGone(entity) && !all.some((agent) => agent.entity === entity))
    .map((entity) => sceneEntity(view, entity));
  const { tick, time, up } = view;
  return { tick, time, up, serials, positions, agents, shared, tracked };
}

function sceneAgent(view: WorldView, agent: BoardInfo): SceneAgent {
  const keys = sceneKeys(view, agent);
  for (const variable of view.variablesOf(agent)) keys.push(...sceneKeys(view, variable));
  const facing = vector3();
  return {
    serial: agent.serial,
    name: agent.name,
    keys,
    entity: agent.entity,
    kind: agent.kind,
    doing: view.doingOf(agent),
    running: view.runningOf(agent).map(({ name }) => name),
    facing: view.facingOf(agent.entity, facing) ? facing : undefined,
    details: view.detailsOf(agent).map((detail) => ({
      ...detail,
      link: detail.subjectIsEntity ? sceneEntity(view, detail.subject) : undefined,
    })),
  };
}

function sceneKeys(view: WorldView, board: BoardInfo): SceneKey[] {
  return board.keys.map((key, slot) => {
    const value = view.valueOf(board, slot);
    const changedAt = view.changedAt(board, slot);
    const isLink = key.type === 'entity' && typeof value === 'number';
    return {
      serial: board.serial,
      key,
      scope: board.role === 'variable' ? board.scope : undefined,
      value,
      age: changedAt === undefined ? undefined : view.tick - changedAt,
      link: isLink ? sceneEntity(view, value) : undefined,
    };
  });
}

function sceneEntity(view: WorldView, entity: Entity): SceneEntity {
  const position = vector3();
  return {
    entity,
    name: view.nameOf(entity),
    position: view.positionOf(entity, position) ? position : undefined,
    gone: view.isGone(entity),
  };
}
