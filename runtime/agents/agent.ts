import { Blackboard } from '../board/blackboard.ts';
import { Variables } from '../board/variables.ts';
import type { Entity } from '../values/value-type.ts';
import { ActionRun } from './action-run.ts';
import type { AiSystem } from './ai-system.ts';
import type { Kind } from './kind.ts';
import { randomOf } from './random.ts';
import { NO_REASON, type SystemTracer } from './system-tracer.ts';

/** An entity that thinks. `ai.add` makes one. */
export class Agent {
  declare readonly ai: AiSystem;
  declare readonly entity: Entity;
  /** It stays the same object for the agent's life, reloads included. */
  declare readonly board: Blackboard & { /** @internal */ tracer: SystemTracer | null };
  declare kind: Kind;
  /** True while the debugger holds this agent alone. It then does not think. */
  held = false;
  /** True once the agent has been removed. */
  removed = false;
  /** @internal True from the call to `remove` on. It then gets no more turns. */
  leaving = false;
  /** @internal Its neighbours in the queue for turns. */
  next: Agent = this;
  /** @internal */
  previous: Agent = this;
  /** @internal When it last thought, or was added. */
  declare lastTick: number;
  /** @internal */
  brain: ActionRun | null = null;
  /** @internal The running action that started last. */
  latestRun: ActionRun | null = null;
  /** @internal Why the action that is about to end failed. */
  failure = '';
  /** @internal What `setDoing` was last given. */
  declaredDoing: string | undefined;
  /** @internal */
  ownVariables: Variables | undefined;
  readonly #name: string | undefined;
  #drawTick = 0;
  #draws = 0;

  /** @internal */
  constructor(ai: AiSystem, entity: Entity, kind: Kind, name: string | undefined) {
    this.ai = ai;
    this.entity = entity;
    this.board = new Blackboard(kind.layout) as Agent['board'];
    this.kind = kind;
    this.lastTick = ai.tick;
    this.#name = name;
    this.adopt(kind);
  }

  /** The name that it was added with, or else the world's, or else its kind and entity. */
  get name(): string {
    return this.#name ?? this.ai.world.nameOf?.(this.entity) ?? `${this.kind.name}-${this.entity}`;
  }

  /** @internal Its board's tracer. The system is asked first, which is in the cache already. */
  get tracer(): SystemTracer | null {
    return this.ai.tracer === null ? null : this.board.tracer;
  }

  /** The agent's own scope of variables. */
  get variables(): Variables {
    if (this.ownVariables === undefined) {
      this.ownVariables = new Variables();
      this.ownVariables.owner = this.board;
    }
    return this.ownVariables;
  }

  /** What `setDoing` was given, or else the name of the innermost running action. */
  get doing(): string | undefined {
    return this.declaredDoing ?? this.latestRun?.action.name;
  }

  /** Tells the debugger what an agent with the game's own AI is doing. */
  setDoing(name: string | undefined): void {
    if (name === this.declaredDoing) return;
    this.declaredDoing = name;
    this.board.tracer?.doingChanged(this);
    this.board.tracer?.onDoing?.(this);
  }

  /** Gives the debugger the reason for a failure: `return agent.fail('no path')`. */
  fail(reason: string): 'failed' {
    this.failure = reason;
    return 'failed';
  }

  /** Aborts the brain, as soon as that is safe. It starts again on the agent's next turn. */
  abort(): void {
    const reason = this.board.tracer?.reason();
    this.ai.whenSafe(() => {
      const { tracer } = this.board;
      tracer?.enterBecause(reason ?? NO_REASON);
      this.stopActions('aborted');
      tracer?.leave();
    });
  }

  /** The next number from 0 up to 1. It depends only on the seed, the entity and the tick. */
  random(): number {
    const { seed, tick } = this.ai;
    if (this.#drawTick !== tick) {
      this.#drawTick = tick;
      this.#draws = 0;
    }
    return randomOf(seed, this.entity, tick, this.#draws++);
  }

  /** @internal Also stops any action that the brain started and failed to stop. */
  stopActions(outcome: 'aborted' | 'failed'): void {
    this.brain?.end(outcome);
    while (this.latestRun !== null) this.latestRun.end('aborted');
    this.failure = '';
  }

  /** @internal */
  adopt(kind: Kind): void {
    this.kind = kind;
    this.brain = kind.brain === undefined ? null : new ActionRun(this, kind.brain);
  }
}
