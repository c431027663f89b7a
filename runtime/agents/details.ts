import type { Agent } from './agent.ts';

/** One field of a detail. Every value travels as a number; a choice as its place in the list. */
export interface DetailField {
  readonly name: string;
  readonly choices?: readonly string[];
}

/**
 * Describes facts that a part of the engine, such as perception, keeps about agents. The trace
 * carries the schema once and knows nothing else of them. Of the details with one agent, schema and
 * subject, the latest is in force.
 */
export interface DetailSchema {
  readonly name: string;
  /** What tells one detail from another: an entity, which the debugger then follows, or a number. */
  readonly subject: 'entity' | 'number';
  readonly fields: readonly DetailField[];
  /** What all of its details share, as JSON: the nodes of a tree, say. */
  readonly definition?: string;
}

export interface DetailSink {
  /** `values` is read at once, one for each field. Null ends the detail. */
  detail(
    agent: Agent,
    schema: DetailSchema,
    subject: number,
    values: ArrayLike<number> | null,
  ): void;
}

/** Something that keeps details. It reports each change to the tracer as it happens. */
export interface DetailSource {
  /** Reports every detail in force for an agent, and changes nothing. */
  describe(agent: Agent, sink: DetailSink): void;
}
