import type { DetailSink } from '../agents/details.ts';
import { describeDetail } from '../protocol/describe-detail.ts';
import type { BoardInfo, Detail, RunningAction, WorldView } from '../protocol/world-view.ts';
import type { Entity, Value } from '../values/value-type.ts';
import type { UpAxis, Vector3 } from '../values/vector.ts';
import type { Recorder } from './recorder.ts';
import type { Member } from './roster.ts';

/** The running engine as a `WorldView`. Looking through it changes and records nothing. */
export class LiveView implements WorldView {
  readonly #recorder: Recorder;

  constructor(recorder: Recorder) {
    this.#recorder = recorder;
  }

  get tick(): number {
    return this.#recorder.ai.tick;
  }

  get time(): number {
    return this.#recorder.ai.time;
  }

  get up(): UpAxis {
    return this.#recorder.ai.world.up ?? 'y';
  }

  get agents(): readonly BoardInfo[] {
    return this.#recorder.roster.list('agent');
  }

  get shared(): readonly BoardInfo[] {
    return this.#recorder.roster.list('shared');
  }

  get tracked(): readonly Entity[] {
    return this.#recorder.tracked;
  }

  board(serial: number): BoardInfo | undefined {
    return this.#recorder.roster.bySerial.get(serial)?.info;
  }

  agentOf(entity: Entity): BoardInfo | undefined {
    const agent = this.#recorder.ai.agentOf(entity);
    return agent && this.#recorder.roster.memberOf(agent.board).info;
  }

  variablesOf(agent: BoardInfo): readonly BoardInfo[] {
    return this.#member(agent).variables?.map((variable) => variable.info) ?? [];
  }

  valueOf(info: BoardInfo, slot: number): Value | undefined {
    const { board } = this.#member(info);
    return board.get(board.layout.list[slot]);
  }

  changedAt(board: BoardInfo, slot: number): number | undefined {
    return this.#recorder.boards.changedAt(this.#member(board), slot);
  }

  doingOf(agent: BoardInfo): string | undefined {
    return this.#member(agent).agent?.doing;
  }

  isDoing(info: BoardInfo, name: string): boolean {
    const { agent } = this.#member(info);
    for (let run = agent?.latestRun; run; run = run.earlier) {
      if (run.action.name === name) return true;
    }
    return agent?.doing === name;
  }

  runningOf(info: BoardInfo): readonly RunningAction[] {
    const running: RunningAction[] = [];
    for (let run = this.#member(info).agent?.latestRun; run; run = run.earlier) {
      running.unshift({ name: run.action.name, since: run.startTick });
    }
    return running;
  }

  detailsOf(info: BoardInfo): readonly Detail[] {
    const { agent } = this.#member(info);
    const details: Detail[] = [];
    const sink: DetailSink = {
      detail(_agent, schema, subject, values) {
        if (values !== null) details.push(describeDetail(schema, subject, values));
      },
    };
    if (agent) for (const source of agent.ai.detailSources) source.describe(agent, sink);
    return details;
  }

  positionOf(entity: Entity, out: Vector3): boolean {
    const { world, followed } = this.#recorder;
    return world.isGone(entity)
      ? followed.lastPositionOf(entity, out)
      : world.positionOf(entity, out);
  }

  facingOf(entity: Entity, out: Vector3): boolean {
    return !this.isGone(entity) && this.#recorder.world.facingOf(entity, out);
  }

  nameOf(entity: Entity): string | undefined {
    const { world, followed } = this.#recorder;
    const agent = this.agentOf(entity);
    if (agent !== undefined) return agent.name;
    return world.isGone(entity) ? followed.lastNameOf(entity) : world.nameOf(entity);
  }

  isGone(entity: Entity): boolean {
    return this.#recorder.world.isGone(entity);
  }

  #member(board: BoardInfo): Member {
    return this.#recorder.roster.bySerial.get(board.serial)!;
  }
}
