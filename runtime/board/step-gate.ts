import type { Tracer } from './tracer.ts';

/**
 * Keeps steps and writes to shared boards apart. It is one for the whole program, since agents can
 * read a shared board that their system was never told about.
 */
export const stepGate = {
  /** How many systems are stepping their agents. */
  depth: 0,
  /** How many shared boards are open for writing. */
  writing: 0,
  /** How many posted writes wait for the step to end. */
  posted: 0,
  /** The tracer of the system whose agents are running, which knows who posts. */
  tracer: null as Tracer | null,
};
