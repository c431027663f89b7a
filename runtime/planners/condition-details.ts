/** A key condition as plain data, inside the definition of a tree or of a GOAP domain. */
export interface ConditionDefinition {
  /** How it reads: `alert >= 0.5`, `watch.alarm is true`. */
  readonly label: string;
  /** The name of the key that it reads. */
  readonly key: string;
  /** The name of the shared board that holds the key. Absent for the agent's own board. */
  readonly shared?: string;
}
