export { EntityIds } from './values/entity-ids.ts';
export { symbol, symbolName, type SymbolId } from './values/symbol.ts';
export type { Entity, Input, Value, ValueType } from './values/value-type.ts';
export { vector3, type UpAxis, type Vector3, type VectorLike } from './values/vector.ts';

export { Blackboard } from './board/blackboard.ts';
export type { Key, KeyHints } from './board/key.ts';
export { defineLayout, type KeySpec, type Layout, type Schema } from './board/layout.ts';
export type { Observer, ObserverCallback } from './board/observers.ts';
export { SharedBlackboard, type ReadonlyBlackboard } from './board/shared-blackboard.ts';
export { Variables } from './board/variables.ts';

export type { ActionRegistry } from './agents/action-registry.ts';
export { ActionRun } from './agents/action-run.ts';
export type { Action, AnyAction, Outcome, Status } from './agents/action.ts';
export type { Agent } from './agents/agent.ts';
export { AiSystem, type AgentOptions, type AiOptions } from './agents/ai-system.ts';
export {
  declarations,
  Declarations,
  type ActionDeclaration,
  type ActionFactory,
  type KeyDeclaration,
} from './agents/declarations.ts';
export { AiError } from './agents/faults.ts';
export { everyone, roundRobin, type Governor, type Schedule } from './agents/governor.ts';
export type { Kind } from './agents/kind.ts';
export type { Origin } from './agents/origins.ts';
export { SensorSet } from './agents/sensor-set.ts';
export type {
  GlobalSensor,
  GlobalTargetSensor,
  Sensor,
  SensorOptions,
  Target,
  TargetKeys,
  TargetSensor,
} from './agents/sensor.ts';
export type { World } from './agents/world.ts';

export * from './sensors/index.ts';
export * from './planners/index.ts';
