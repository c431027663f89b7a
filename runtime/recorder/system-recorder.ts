import type { ActionRun } from '../agents/action-run.ts';
import { actionSites } from '../agents/action-sites.ts';
import type { AnyAction, Outcome } from '../agents/action.ts';
import type { Agent } from '../agents/agent.ts';
import type { DetailSchema } from '../agents/details.ts';
import type { AiError } from '../agents/faults.ts';
import type { BoundSensor } from '../agents/sensor.ts';
import { NO_REASON } from '../agents/system-tracer.ts';
import { callStack } from '../board/call-stack.ts';
import type { SharedBlackboard } from '../board/shared-blackboard.ts';
import { BoardReason, Op, OUTCOMES } from '../protocol/events.ts';
import { putDouble, putText, textWords } from '../protocol/fields.ts';
import { BoardRecorder } from './board-recorder.ts';
import {
  actionNumber,
  noteSite,
  schemaNumber,
  sensorNumber,
  sites,
  writerNumber,
} from './catalogue.ts';
import type { Member } from './roster.ts';
import { SensorClock } from './sensor-clock.ts';
import { clip } from './tape.ts';

/** A distance must fit a word. No ring holds this many, so nothing is lost. */
const FARTHEST_LINK = 2 ** 30;

const { turn: TURN, pass: PASS, sensorRan: SENSOR_RAN, sensorApplied: SENSOR_APPLIED } = Op;

let lastSerial = 0;

/** Turns what agents do into events. */
export abstract class SystemRecorder extends BoardRecorder {
  protected readonly clock: SensorClock = new SensorClock();
  /** Agents added since the last step. A game often names an entity just after it adds it. */
  readonly #newcomers: Member[] = [];
  /** A sensor that bears this is in the glossary. */
  readonly #serial = ++lastSerial;
  /** The same, but -1 in a pass that is timed, so that a sensor's run tests one thing for both. */
  #quickSerial = 0;
  #unplaced: AnyAction | undefined;
  onDoing: ((agent: Agent) => void) | undefined;

  agentAdded(agent: Agent, reason: number = BoardReason.added): void {
    const member = this.roster.addAgent(agent, this.world.nameOfAgent(agent));
    this.enlist(member, reason);
    this.followed.follow(agent.entity);
    if (this.world.tellsAnything) this.#newcomers.push(member);
    if (reason === BoardReason.added) this.atRest();
  }

  agentRemoved(agent: Agent): void {
    this.#dismiss(this.roster.memberOf(agent.board));
  }

  agentReloaded(agent: Agent): void {
    const member = this.roster.memberOf(agent.board);
    this.#unplaced = undefined;
    const oldKeys = member.info.keys;
    this.roster.reshape(member, agent);
    this.boards.reload(member, oldKeys);
  }

  boardShared(shared: SharedBlackboard, reason: number = BoardReason.added): void {
    this.enlist(this.roster.addShared(shared), reason);
  }

  boardUnshared(shared: SharedBlackboard): void {
    this.#dismiss(this.roster.memberOf(shared.board));
  }

  turn(agent: Agent): void {
    this.causes.reset();
    this.tape.put1(TURN, agent.board.traceCell);
  }

  enterPass(agent: Agent | null): void {
    this.causes.beginPass();
    this.tape.put1(PASS, agent === null ? 0 : agent.board.traceCell);
    this.#quickSerial = this.clock.beginPass(agent === null) ? -1 : this.#serial;
  }

  running(sensor: BoundSensor, agent: Agent | null): void {
    if (sensor.tracedBy !== this.#quickSerial) this.#prepare(sensor, agent, true);
    this.causes.sensor(SENSOR_RAN, sensor.traceId);
  }

  applying(sensor: BoundSensor, agent: Agent): void {
    if (sensor.tracedBy !== this.#serial) this.#prepare(sensor, agent, false);
    this.causes.sensor(SENSOR_APPLIED, sensor.traceId);
  }

  leavePass(): void {
    if (this.#quickSerial < 0) this.clock.lap(0);
    this.leave();
  }

  actionStarted(run: ActionRun, tick: number = this.tick): void {
    this.tape.put3(Op.actionStarted, run.agent.board.traceCell, this.#writerOf(run), tick);
  }

  enterAction(run: ActionRun): void {
    const writer = this.#writerOf(run);
    this.causes.push();
    this.causes.become(Op.actor, writer, run.agent.board.traceCell);
    if (run.isPlaced !== true) this.#seekSite(run);
  }

  actionEnded(run: ActionRun, outcome: Outcome, reason: string): void {
    const { tape } = this;
    const writer = this.#writerOf(run);
    const text = clip(String(reason));
    const length = 4 + textWords(text);
    tape.open(Op.actionEnded, length);
    tape.words[tape.at + 1] = run.agent.board.traceCell;
    tape.words[tape.at + 2] = writer;
    tape.words[tape.at + 3] = OUTCOMES.indexOf(outcome);
    putText(tape.words, tape.at + 4, text);
    tape.advance(length);
  }

  doingChanged({ board, declaredDoing: doing }: Agent): void {
    const text = doing === undefined || doing === null ? undefined : clip(String(doing));
    this.tape.putText(Op.doing, board.traceCell, text);
  }

  detail(
    agent: Agent,
    schema: DetailSchema,
    subject: number,
    values: ArrayLike<number> | null,
  ): void {
    const { tape } = this;
    const number = this.glossary.use(schemaNumber(schema));
    const fields = values === null ? 0 : schema.fields.length;
    const length = 4 + fields * 2;
    tape.open(values === null ? Op.detailEnded : Op.detail, length);
    this.causes.reason = tape.offset;
    const { words, at } = tape;
    words[at + 1] = agent.board.traceCell;
    words[at + 2] = number;
    words[at + 3] = subject;
    for (let field = 0; field < fields; field++)
      putDouble(words, at + 4 + field * 2, values![field]);
    tape.advance(length);
    if (schema.subject === 'entity' && values !== null) this.followed.follow(subject);
  }

  enterGameCode(name: string): void {
    const writer = writerNumber('game', name);
    if (!sites.byWriter.has(writer)) noteSite(writer, callStack());
    this.enterWriter(writer);
  }

  markMinor(): void {
    this.tape.put1(Op.minor, 1);
  }

  reason(): number {
    const { reason } = this.causes;
    return reason < 0 ? NO_REASON : this.tape.segmentStart + reason;
  }

  enterBecause(reason: number): void {
    const { causes, tape } = this;
    const link = reason - tape.segmentStart;
    causes.push();
    if (reason !== NO_REASON && link > -FARTHEST_LINK)
      causes.become(Op.follower, causes.writer, link);
  }

  /** Credits what follows to a writer, up to `leave`. */
  enterWriter(writer: number): void {
    this.glossary.use(writer);
    this.causes.push();
    this.causes.become(Op.writer, writer, 0);
  }

  noted(text: string): void {
    this.tape.putText(Op.note, 0, clip(String(text)));
    this.atRest();
  }

  failed({ agent, message }: AiError): void {
    const cell = agent?.board.tracer ? agent.board.traceCell : 0;
    this.tape.putText(Op.error, cell, clip(message));
  }

  /** Asks again for the names of the agents that were added since the last time. */
  protected nameNewcomers(): void {
    if (this.#newcomers.length === 0) return;
    for (const member of this.#newcomers.splice(0)) {
      const name = member.agent!.removed ? undefined : this.world.nameOfAgent(member.agent!);
      if (name === undefined || name === member.info.name) continue;
      this.roster.amend(member, { name });
      this.tape.putText(Op.renamed, member.board.traceCell, name);
    }
  }

  #prepare(sensor: BoundSensor, agent: Agent | null, isRun: boolean): void {
    const writer = this.glossary.use(
      sensor.traceId || sensorNumber(sensor, agent?.kind.name ?? ''),
    );
    sensor.tracedBy = this.#serial;
    if (isRun && this.#quickSerial < 0) this.clock.lap(writer);
  }

  /** A plain object has no line of its own, so an action is linked to that of its first write. */
  #seekSite(run: ActionRun): void {
    run.isPlaced = actionSites.get(run.action)?.how !== 'used';
    if (run.isPlaced) return;
    this.#unplaced = run.action;
    this.probe(this.#placeAction);
  }

  readonly #placeAction = (): void => {
    const action = this.#unplaced;
    this.#unplaced = undefined;
    if (action === undefined || actionNumber(action) !== this.causes.writer) return;
    actionSites.set(action, { stack: callStack(), how: 'wrote' });
    actionNumber(action);
  };

  #dismiss(member: Member): void {
    this.tape.put1(Op.removed, member.board.traceCell);
    this.delist(member);
  }

  #writerOf(run: ActionRun): number {
    return this.glossary.use((run.traceId ||= actionNumber(run.action)));
  }
}
