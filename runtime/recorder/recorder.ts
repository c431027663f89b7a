import type { ActionRun } from '../agents/action-run.ts';
import type { Agent } from '../agents/agent.ts';
import type { AiSystem } from '../agents/ai-system.ts';
import { declarations } from '../agents/declarations.ts';
import type { SystemTracer } from '../agents/system-tracer.ts';
import { isNotifying } from '../board/observers.ts';
import { BoardReason, FORMAT_VERSION, header, Op, SegmentFlag } from '../protocol/events.ts';
import { putDouble } from '../protocol/fields.ts';
import type { ProgressOptions } from '../protocol/recording-pace.ts';
import { writeRecording } from '../protocol/recording-writer.ts';
import type { Entity } from '../values/value-type.ts';
import { CostMeter } from './cost-meter.ts';
import { Fuse } from './fuse.ts';
import { Glossary } from './glossary.ts';
import { Outlet } from './outlet.ts';
import { Ring } from './ring.ts';
import type { Member } from './roster.ts';
import { SystemRecorder } from './system-recorder.ts';
import { Tape, WRITER_BITS } from './tape.ts';
import { WorldReader } from './world-reader.ts';

const DEFAULT_KEEP = 64 * 2 ** 20;

// A segment is long enough to make its keyframe cheap, and short enough to be dropped or searched.
const SHORTEST_SEGMENT_WORDS = 2 ** 19;
/** A reader with the default cap can then hold several. */
const LONGEST_SEGMENT_WORDS = 3 * 2 ** 22;
const KEYFRAMES_A_SEGMENT = 8;
const SEGMENTS_A_RING = 3;
const MOST_TICKS_A_SEGMENT = 1024;
/** How many old words may be thinned for each new one. */
const THINNING_PACE = 2;
/** More words than any segment has. Infinity would make the field a boxed double. */
const NEVER = 2 ** 29;
const TRIAL_KEEP = 2 ** 20;

/** Records one system: its steps, and the segments and keyframes that hold them. */
export class Recorder extends SystemRecorder implements SystemTracer {
  readonly ai: AiSystem;
  readonly ring: Ring;
  readonly outlet: Outlet;
  readonly fuse: Fuse;
  tracked: readonly Entity[] = [];
  /** Asked before each step. The inspector replaces it in order to hold the game. */
  mayStep: () => boolean = () => true;
  afterStep: (() => void) | undefined;
  onFault: (() => void) | undefined;
  /** The system's time as `tick` began. */
  readonly #time = new Int32Array(2);
  readonly #meter: CostMeter;
  #users = 0;
  #thinnedAt = 0;
  #segmentTick = 0;
  #segmentWords = 0;

  /** The system's one recorder, which is started if need be. Pair each call with `release`. */
  static acquire(ai: AiSystem, keep?: number): Recorder {
    const recorder = ai.tracer instanceof Recorder ? ai.tracer : new Recorder(ai, keep);
    return recorder.#use();
  }

  private constructor(ai: AiSystem, keep = DEFAULT_KEEP) {
    const ring = new Ring(keep, () => this.outlet.rescue());
    const fuse = new Fuse(() => this.#switchOff());
    const tape = new Tape(ring, fuse);
    super(tape, new Glossary(tape, declarations), new WorldReader(ai.world));
    this.ai = ai;
    this.ring = ring;
    this.fuse = fuse;
    this.outlet = new Outlet(
      ring,
      tape,
      fuse.guard(() => this.settle()),
    );
    this.#meter = new CostMeter(tape, (trial) => new Recorder(trial, TRIAL_KEEP).#use());
    this.#noteTime();
    fuse.protect(this);
    this.startSegment = fuse.guard(this.startSegment.bind(this));
    ai.tracer = this;
    fuse.guard(() => this.#writeKeyframe(() => this.#enlistAll()))();
  }

  release(): void {
    if (--this.#users > 0) return;
    this.outlet.close();
    this.#detach();
    // A game may well keep a disposed inspector, or be in the middle of a step.
    this.fuse.blown = true;
    this.tape.close();
    this.ring.clear();
    this.boards.close();
  }

  stepBegan(): void {
    const { ai, tape } = this;
    this.#meter.enter(this.outlet.isWatched);
    tape.wake(undefined);
    const isLong = this.tick - this.#segmentTick >= MOST_TICKS_A_SEGMENT;
    this.causes.push();
    if (isLong || tape.offset >= this.#segmentWords) this.startSegment();
    this.#noteTime();
    tape.stepStamp = (this.tick - this.#segmentTick) << WRITER_BITS;
    this.causes.reset();
    tape.words[tape.at] = header(Op.step, 0);
    this.#putTickAndTime(tape.at + 1);
    tape.advance(4);
    this.nameNewcomers();
    this.followed.sampleAll();
    this.clock.beginStep(this.tick, this.outlet.isWatched ? ai.lastSchedule.thought : 0);
    this.#meter.leave();
  }

  stepEnded(): void {
    const { tape } = this;
    this.#meter.enter();
    const { population, thought, overBudget, longestWait } = this.ai.lastSchedule;
    tape.words[tape.at] = header(Op.schedule, 0);
    tape.words[tape.at + 1] = population;
    tape.words[tape.at + 2] = thought;
    tape.words[tape.at + 3] = overBudget;
    tape.words[tape.at + 4] = longestWait;
    tape.advance(5);
    this.clock.endStep(this.tick, tape);
    this.#meter.countStep();
    this.causes.pop();
    this.afterStep?.();
    this.outlet.flush();
    const position = tape.segmentStart + tape.offset;
    this.ring.thin((position - this.#thinnedAt) * THINNING_PACE);
    this.#thinnedAt = position;
    this.#meter.leave();
  }

  /** A reload ends an agent's details, but for those that are stated again. */
  override agentReloaded(agent: Agent): void {
    super.agentReloaded(agent);
    this.#restateDetails(agent);
  }

  setTracked(entity: Entity, isTracked: boolean): void {
    if (this.tracked.includes(entity) === isTracked) return;
    const others = this.tracked.filter((other) => other !== entity);
    this.tracked = isTracked ? [...others, entity] : others;
    this.#writeTracked(entity, isTracked);
  }

  /** Completes the trace up to now, so that it can be read. */
  settle(): void {
    this.followed.introduce();
    this.glossary.catchUp();
    this.tape.settle();
  }

  save(name: string, options?: ProgressOptions): Promise<Uint8Array<ArrayBuffer>> {
    this.outlet.flush();
    const cutShort = this.fuse.blown;
    return writeRecording({ name, segments: this.ring.snapshot(), cutShort }, options);
  }

  /** Ends the segment, and begins the next with a keyframe. */
  startSegment(): void {
    this.nameNewcomers();
    this.settle();
    this.#writeKeyframe(() => this.roster.bySerial.forEach(this.#restate));
  }

  /** False inside a step, a notification or named game code, where a keyframe would be torn. */
  get isAtRest(): boolean {
    return this.causes.isOutermost && !this.ai.busy && !isNotifying();
  }

  protected atRest(): void {
    if (this.tape.offset >= this.restFrom && this.isAtRest) this.startSegment();
  }

  #use(): this {
    this.#users++;
    return this;
  }

  #detach(): void {
    if (this.ai.tracer !== this) return;
    this.ai.tracer = null;
    for (const member of this.roster.bySerial.values()) {
      if (member.agent !== undefined) member.agent.held = false;
      this.delist(member);
    }
  }

  /** What was recorded up to the fault can still be read and saved. */
  #switchOff(): void {
    this.#detach();
    this.onFault?.();
  }

  #writeKeyframe(writeBoards: () => void): void {
    const { tape, followed } = this;
    this.restFrom = NEVER;
    this.#segmentTick = this.tick;
    tape.startSegment(this.tick);
    tape.words[0] = header(Op.segment, FORMAT_VERSION);
    tape.words[1] = this.ring.newest;
    putDouble(tape.words, 2, tape.segmentStart);
    this.#putTickAndTime(4);
    tape.words[7] = this.ai.world.up === 'z' ? SegmentFlag.zIsUp : 0;
    tape.advance(8);

    this.glossary.writeKeyframe();
    followed.releaseAll();
    for (const entity of this.tracked) this.#writeTracked(entity, true);
    this.boards.startKeyframe(this.tick);
    writeBoards();
    followed.writeKeyframe();
    tape.put1(Op.keyframeEnd, 0);
    tape.stepStamp = 0;
    this.causes.reset();

    const wanted = Math.max(SHORTEST_SEGMENT_WORDS, tape.offset * KEYFRAMES_A_SEGMENT);
    const affordable = Math.min(this.ring.keep / 4 / SEGMENTS_A_RING, LONGEST_SEGMENT_WORDS);
    this.#segmentWords = Math.max(tape.offset * 2, Math.min(wanted, affordable)) | 0;
    // Twice the length, so that in a game that steps, segments begin with steps.
    this.restFrom = this.#segmentWords * 2;
  }

  #writeTracked(entity: Entity, isTracked: boolean): void {
    const { tape } = this;
    tape.open(Op.tracked, 3);
    tape.words.set([entity, Number(isTracked)], tape.at + 1);
    tape.advance(3);
    if (isTracked) this.followed.follow(entity);
  }

  #enlistAll(): void {
    for (const shared of this.ai.shared) this.boardShared(shared, BoardReason.keyframe);
    for (const agent of this.ai.agents) {
      this.agentAdded(agent, BoardReason.keyframe);
      const owner = this.roster.memberOf(agent.board);
      for (const variable of agent.ownVariables?.all() ?? []) {
        this.enlist(this.roster.addVariable(owner, variable), BoardReason.keyframe);
      }
      this.#restateAgent(agent);
    }
  }

  readonly #restate = (member: Member): void => {
    this.boards.restate(member);
    if (member.agent !== undefined) this.#restateAgent(member.agent);
  };

  #restateAgent(agent: Agent): void {
    this.followed.follow(agent.entity);
    this.#restateRuns(agent.latestRun);
    if (agent.declaredDoing !== undefined) this.doingChanged(agent);
    this.#restateDetails(agent);
  }

  #restateDetails(agent: Agent): void {
    if (this.ai.detailSources.size === 0) return;
    for (const source of this.ai.detailSources) source.describe(agent, this);
  }

  #restateRuns(run: ActionRun | null): void {
    if (run === null) return;
    this.#restateRuns(run.earlier);
    this.actionStarted(run, run.startTick);
  }

  #noteTime(): void {
    this.tick = this.ai.tick;
    putDouble(this.#time, 0, this.ai.time);
  }

  #putTickAndTime(at: number): void {
    this.tape.words[at] = this.tick;
    this.tape.words.set(this.#time, at + 1);
  }
}
