import type { Agent } from '../../agents/agent.ts';
import { AiSystem } from '../../agents/ai-system.ts';
import { describe, messageOf } from '../../values/describe.ts';
import { vector3, type UpAxis } from '../../values/vector.ts';
import { inspect, type Inspector } from '../inspector.ts';
import type { Recorder } from '../recorder.ts';
import type { Appearance } from './appearance.ts';
import type { Census, Life } from './census.ts';
import { Complaints } from './complaints.ts';
import type { Flock } from './flock.ts';
import { hosts, type Host } from './host.ts';
import type { Watchable, WatchOptions } from './options.ts';
import type { WatchedAgent } from './watched-agent.ts';

/** No game runs on with steps this long, so a run of them is in milliseconds. */
const SUSPECT_SECONDS = 2;
const SUSPECT_STEPS = 5;

/** The system and the inspector that all watchers of one name share. */
export class WatchedGame implements Host {
  readonly census: Census;
  readonly ai: AiSystem;
  inspector!: Inspector;
  readonly flocks = new Set<Flock>();
  readonly #complaints = new Complaints();
  #knowsUp = false;
  #isPaused = false;
  #isReading = false;
  #longSteps = 0;
  #lastStepAt: number | undefined;

  constructor(census: Census, options: WatchOptions<Watchable>) {
    this.census = census;
    this.ai = new AiSystem({ world: census });
    hosts.set(this.ai, this);
    this.configure(options);
  }

  /** Takes the options that are the whole game's. Those that are left out stay as they were. */
  configure({ name, keep, findings, up }: WatchOptions<Watchable>): void {
    this.inspector = inspect(this.ai, { name, keep, findings });
    if (up !== undefined) this.#setUp(up);
  }

  step(delta: number | undefined, unit: 's' | 'ms' | undefined): boolean {
    const seconds = this.#secondsOf(delta, unit);
    // What the game did since the last step belongs to that tick, and breakpoints must see it.
    this.read();
    const mayRun = this.ai.step(seconds);
    this.#setPaused(!mayRun);
    return mayRun;
  }

  /** Brings every board up to date. */
  read(): void {
    if (this.#isReading) return;
    this.#isReading = true;
    try {
      for (const flock of this.flocks) flock.count();
      for (const flock of this.flocks) flock.read();
    } finally {
      this.#isReading = false;
    }
  }

  welcome(member: WatchedAgent): void {
    const recorder = this.#recorder;
    // It had no backing yet when the recorder met it.
    recorder?.interception.fit(recorder.roster.memberOf(member.agent.board));
    if (!this.#isReading) member.read();
  }

  end(life: Life, withLastValues: boolean): void {
    const member = life.agent;
    if (member !== undefined) for (const flock of this.flocks) flock.drop(member);
    member?.end(withLastValues);
    this.census.end(life);
    this.inspector.untrack(life.entity);
  }

  /** Takes the plane of the game from the first position that it shows. */
  noticeUp(thing: Watchable, appearance: Appearance): void {
    if (this.#knowsUp || !appearance.positionOf(thing, vector3())) return;
    this.#setUp(appearance.isFlat(thing) ? 'z' : 'y');
  }

  mayGoOn(): void {
    this.#setPaused(false);
  }

  heldChanged(agent: Agent): void {
    this.census.living(agent.entity)?.agent?.tellHeld(agent.held);
  }

  get #recorder(): Recorder | null {
    return this.ai.tracer as Recorder | null;
  }

  #setUp(up: UpAxis): void {
    this.#knowsUp = true;
    if (up === this.census.up) return;
    this.census.up = up;
    // Only a keyframe states it.
    if (this.#recorder?.isAtRest) this.#recorder.startSegment();
  }

  #setPaused(paused: boolean): void {
    if (paused === this.#isPaused) return;
    this.#isPaused = paused;
    for (const { kind } of this.flocks) {
      try {
        kind.options.onPause?.(paused);
      } catch (error) {
        kind.complaints.once('onPause', `onPause threw: ${messageOf(error)}.`);
      }
    }
    // The loop may have stood still, and held time is not the game's.
    if (!paused) this.#lastStepAt = undefined;
  }

  #secondsOf(delta: number | undefined, unit: 's' | 'ms' | undefined): number {
    if (delta === undefined) {
      const now = performance.now();
      const seconds = (now - (this.#lastStepAt ?? now)) / 1000;
      this.#lastStepAt = now;
      return seconds;
    }
    if (!Number.isFinite(delta) || delta < 0) {
      const message = `step takes the time since the last frame, not ${describe(delta)}.`;
      this.#complaints.once('delta', `${message} It counts as 0.`);
      return 0;
    }
    this.#longSteps = unit === undefined && delta > SUSPECT_SECONDS ? this.#longSteps + 1 : 0;
    if (this.#longSteps === SUSPECT_STEPS) {
      const advice = "If that is milliseconds, give watch unit: 'ms'. If not, unit: 's'.";
      this.#complaints.once('unit', `step was given ${delta} seconds. ${advice}`);
    }
    return unit === 'ms' ? delta / 1000 : delta;
  }
}
