import type { Breakpoint } from '../protocol/messages.ts';
import type { BoardInfo } from '../protocol/world-view.ts';
import type { Condition } from '../query/condition.ts';
import type { LiveView } from './live-view.ts';

/** One reader's breakpoint, and the agents for which its condition held when last tested. */
export class ArmedBreakpoint {
  readonly breakpoint: Breakpoint;
  readonly #condition: Condition;
  readonly #holding = new Set<number>();

  /** What is true already has not turned true. */
  constructor(breakpoint: Breakpoint, condition: Condition, view: LiveView) {
    this.breakpoint = breakpoint;
    this.#condition = condition;
    this.sweep(view, () => {});
  }

  /** Whether the condition has just turned true for this agent. */
  turnsTrue(view: LiveView, agent: BoardInfo): boolean {
    const { entity } = this.breakpoint;
    if (entity !== null && entity !== agent.entity) return false;
    if (!this.#condition.test(view, agent)) {
      this.#holding.delete(agent.serial);
      return false;
    }
    const isNew = !this.#holding.has(agent.serial);
    this.#holding.add(agent.serial);
    return isNew;
  }

  sweep(view: LiveView, onHit: (agent: BoardInfo) => void): void {
    const { entity } = this.breakpoint;
    const agents = entity === null ? view.agents : [view.agentOf(entity)];
    for (const agent of agents) if (agent && this.turnsTrue(view, agent)) onHit(agent);
    if (this.#holding.size <= agents.length) return;
    for (const serial of this.#holding) if (!view.board(serial)) this.#holding.delete(serial);
  }
}

let pause: (() => void) | undefined;

/**
 * Stops in the JavaScript debugger. DevTools passes over a `debugger` statement in node_modules, and
 * minifiers drop one, so it is compiled here unless the page's CSP forbids that.
 */
export function stopInDebugger(): void {
  try {
    // oxlint-disable-next-line no-implied-eval, no-new-func -- A fixed text, for the reason above.
    pause ??= new Function(
      '// Boardsight: the writer is on the call stack.\ndebugger',
    ) as () => void;
  } catch {
    pause = (): void => {
      // oxlint-disable-next-line no-debugger -- The user asked to stop here.
      debugger;
    };
  }
  pause();
}
