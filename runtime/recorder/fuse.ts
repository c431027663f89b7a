import type { SystemTracer } from '../agents/system-tracer.ts';

/**
 * The calls that do more than store words: they ask the game, allocate, or run readers. The rest
 * reach such work only through `Tape` and `startSegment`, which have fuses of their own.
 */
const FUSED = [
  'stepBegan',
  'stepEnded',
  'agentAdded',
  'agentRemoved',
  'agentReloaded',
  'boardShared',
  'boardUnshared',
  'variableAdded',
  'observerAdded',
  'observerRemoved',
  'readUnset',
  'refused',
  'actionEnded',
  'doingChanged',
  'detail',
  'enterGameCode',
  'noted',
  'failed',
] as const satisfies readonly (keyof SystemTracer)[];

type Call = (first?: unknown, second?: unknown, third?: unknown, fourth?: unknown) => void;

/** Keeps a fault in the recorder from the game: the first one switches recording off. */
export class Fuse {
  blown = false;
  readonly #onBlow: () => void;

  constructor(onBlow: () => void) {
    this.#onBlow = onBlow;
  }

  blow(error: unknown): void {
    if (this.blown) return;
    this.blown = true;
    console.error('Boardsight: recording failed, so it was switched off. The game goes on.', error);
    this.#onBlow();
  }

  /** The same call, which does nothing once the fuse has blown, and blows it instead of throwing. */
  guard<Guarded extends (...given: never[]) => void>(call: Guarded): Guarded {
    const guarded: Call = (first, second, third, fourth) => {
      try {
        if (!this.blown) (call as unknown as Call)(first, second, third, fourth);
      } catch (error) {
        this.blow(error);
      }
    };
    return guarded as unknown as Guarded;
  }

  protect(tracer: SystemTracer): void {
    const calls = tracer as unknown as Record<(typeof FUSED)[number], Call>;
    // Assigning this many by name would turn the tracer into a slow dictionary.
    for (const name of FUSED) {
      Object.defineProperty(tracer, name, { value: this.guard(calls[name].bind(tracer)) });
    }
  }
}
