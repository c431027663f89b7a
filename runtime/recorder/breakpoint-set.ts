import type { Agent } from '../agents/agent.ts';
import type { Breakpoint, Hit } from '../protocol/messages.ts';
import type { BoardInfo } from '../protocol/world-view.ts';
import { compileCondition } from '../query/condition.ts';
import { ArmedBreakpoint, stopInDebugger } from './armed-breakpoint.ts';
import type { Controls } from './controls.ts';
import { LiveView } from './live-view.ts';
import type { Recorder } from './recorder.ts';
import type { Member } from './roster.ts';

/** A reader that sets breakpoints. The holds that they cause are its own. */
export interface Breaker {
  hit(hit: Hit): void;
}

interface Owned {
  readonly breaker: Breaker;
  readonly armed: ArmedBreakpoint;
}

/** The breakpoints of all readers. With none set, the game pays nothing for them. */
export class BreakpointSet {
  readonly #recorder: Recorder;
  readonly #controls: Controls;
  readonly #view: LiveView;
  #all: readonly Owned[] = [];
  /** Those that stop in the JavaScript debugger, which are also tested inside each write. */
  #stops: readonly Owned[] = [];

  constructor(recorder: Recorder, controls: Controls) {
    this.#recorder = recorder;
    this.#controls = controls;
    this.#view = new LiveView(recorder);
  }

  /** Replaces a reader's breakpoints. If a condition is not valid, it throws and changes nothing. */
  set(breaker: Breaker, breakpoints: readonly Breakpoint[]): void {
    const added = breakpoints.map((one) => {
      return {
        breaker,
        armed: new ArmedBreakpoint(one, compileCondition(one.condition), this.#view),
      };
    });
    this.#all = [...this.#all.filter((other) => other.breaker !== breaker), ...added];
    this.#stops = this.#all.filter(({ armed }) => armed.breakpoint.effect === 'debugger');
    const anyStops = this.#stops.length > 0;
    this.#recorder.interception.watchChanges(anyStops ? this.#afterChange : undefined);
    this.#recorder.onDoing = anyStops ? this.#afterDoing : undefined;
  }

  /** Tests every breakpoint. It is called before and after each step. */
  sweep(): void {
    if (this.#all.length > 0) this.#sweep(this.#all);
  }

  #sweep(owned: readonly Owned[]): void {
    for (const { breaker, armed } of owned) {
      // Of many agents that hold or stop the whole game at once, the first speaks for all.
      let hits = 0;
      armed.sweep(this.#view, (agent) => {
        if (hits++ === 0 || armed.breakpoint.effect === 'agent') this.#hit(breaker, armed, agent);
      });
      if (hits > 0) this.#controls.announce();
    }
  }

  readonly #afterChange = ({ info }: Member): void => {
    if (info.role === 'shared') this.#sweep(this.#stops);
    else this.#testStops(this.#view.board(info.owner || info.serial));
  };

  readonly #afterDoing = (agent: Agent): void => {
    this.#testStops(this.#recorder.roster.memberOf(agent.board).info);
  };

  #testStops(agent: BoardInfo | undefined): void {
    for (const { breaker, armed } of this.#stops) {
      if (agent && armed.turnsTrue(this.#view, agent)) this.#hit(breaker, armed, agent);
    }
  }

  #hit(breaker: Breaker, { breakpoint }: ArmedBreakpoint, { serial, name }: BoardInfo): void {
    const { ai, outlet } = this.#recorder;
    if (breakpoint.effect === 'game') this.#controls.hold(breaker);
    if (breakpoint.effect === 'agent') this.#controls.holdAgent(serial, breaker);
    breaker.hit({ id: breakpoint.id, serial, name, tick: ai.tick });
    if (breakpoint.effect !== 'debugger') return;
    // The panel goes on working while the page is stopped, and should show this very write.
    outlet.flush();
    stopInDebugger();
  }
}
