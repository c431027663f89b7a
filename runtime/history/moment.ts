import type { Declared } from '../protocol/descriptions.ts';
import { Op, opOf } from '../protocol/events.ts';
import { textAt } from '../protocol/fields.ts';
import type { Crowd } from '../protocol/scene.ts';
import type { BoardInfo, Detail, RunningAction } from '../protocol/world-view.ts';
import type { Entity, Value } from '../values/value-type.ts';
import type { UpAxis, Vector3 } from '../values/vector.ts';
import { activityOf, detailsOf, nameOfWriter, observersOf } from './board-past.ts';
import { decodeEvent } from './decode-event.ts';
import {
  changeBefore,
  tickOfChange,
  valueAfter,
  versionAfter,
  writerOfChange,
} from './key-past.ts';
import type { KeyState, MomentView, ScheduleReport, SensorReport } from './moment-view.ts';
import { lastChangeOf } from './key-events.ts';
import { crowdAt, readPlace } from './places-at.ts';
import { rosterAt } from './roster-at.ts';
import { AT, EARLIER, EntityField, type Segment } from './segment.ts';
import { reportSensor, reportSensorsOf, servicesOf } from './sensor-reports.ts';
import { infoOf, type Form } from './stored-board.ts';
import { eventsBack, segmentsBack, type Place } from './stretches.ts';
import type { EventId, TraceEvent } from './trace-event.ts';
import { troublesOf } from './troubles.ts';

const NOTHING_DECLARED: Declared = { keys: [], actions: [] };

/** The world at one place in a history. It reads the segment on demand, and copies nothing. */
export class Moment implements MomentView {
  readonly tick: number;
  readonly time: number;
  readonly up: UpAxis;
  readonly end: EventId;
  readonly thinned: boolean;
  readonly #place: Place;
  readonly #segment: Segment;
  readonly #end: number;
  #crowd: Crowd | undefined;

  constructor(place: Place) {
    const segment = place.segments.at(-1)!;
    this.#place = place;
    this.#segment = segment;
    this.#end = place.end;
    this.tick = segment.tickAt(place.end);
    this.time = segment.timeOf(this.tick);
    this.up = segment.up;
    this.thinned = segment.thinned;
    this.end = segment.start + place.end;
  }

  get agents(): readonly BoardInfo[] {
    return rosterAt(this.#segment, this.#end).agents;
  }

  get crowd(): Crowd {
    return (this.#crowd ??= crowdAt(this.#segment, this.#end, this.agents));
  }

  get shared(): readonly BoardInfo[] {
    return rosterAt(this.#segment, this.#end).shared;
  }

  get tracked(): readonly Entity[] {
    const { trackings, words } = this.#segment;
    const tracked = new Set<Entity>();
    for (const at of trackings) {
      if (at >= this.#end) break;
      if (words[at + 2] === 0) tracked.delete(words[at + 1]);
      else tracked.add(words[at + 1]);
    }
    return [...tracked];
  }

  get declared(): Declared {
    return this.#segment.declared.findLast(({ at }) => at < this.#end)?.value ?? NOTHING_DECLARED;
  }

  get schedule(): ScheduleReport | undefined {
    for (const [segment, end] of segmentsBack(this.#place)) {
      if (segment.firstTick === this.tick) continue;
      const at = segment.schedules[this.tick - segment.firstTick - 1];
      if (!(at < end)) break;
      const [population, thought, overBudget, longestWait] = segment.words.subarray(at + 1, at + 5);
      return { population, thought, overBudget, longestWait };
    }
    return undefined;
  }

  get entities(): readonly Entity[] {
    const followed = [...this.#segment.entityNumbers.keys()];
    const known = followed.filter((entity) => this.#latest(entity, EntityField.name) > 0);
    return [...new Set([...this.agents.map((agent) => agent.entity), ...known])];
  }

  board(serial: number): BoardInfo | undefined {
    const board = this.#segment.bySerial.get(serial);
    return board?.existsAt(this.#end) ? infoOf(this.#segment, board.formAt(this.#end)) : undefined;
  }

  variablesOf(agent: BoardInfo): readonly BoardInfo[] {
    const { variables = [] } = this.#form(agent).board;
    const made = variables.filter(({ addedAt }) => addedAt < this.#end);
    return made.map(({ form }) => infoOf(this.#segment, form));
  }

  valueOf(board: BoardInfo, slot: number): Value | undefined {
    const { cell: boardCell, shape } = this.#form(board);
    const cell = boardCell + 1 + slot;
    const change = changeBefore(this.#segment, cell, this.#end);
    return valueAfter(this.#segment, cell, shape.keys[slot].type, change);
  }

  changedAt(board: BoardInfo, slot: number): number | undefined {
    const cell = this.#form(board).cell + 1 + slot;
    return tickOfChange(this.#segment, cell, changeBefore(this.#segment, cell, this.#end));
  }

  stateOf(board: BoardInfo, slot: number): KeyState {
    const segment = this.#segment;
    const form = this.#form(board);
    const cell = form.cell + 1 + slot;
    const change = changeBefore(segment, cell, this.#end);
    return {
      value: valueAfter(segment, cell, form.shape.keys[slot].type, change),
      version: versionAfter(segment, cell, change),
      writer: segment.dictionary.writers.get(writerOfChange(segment, cell, change)),
      changedAt: tickOfChange(segment, cell, change),
      observers: observersOf(segment, form, slot, this.#end),
    };
  }

  lastChangeOf(board: BoardInfo, slot: number): EventId | undefined {
    const id = lastChangeOf(this.#place, board.serial, board.keys[slot].name);
    // What is found in a thinned stretch may be a sample, and not the change itself.
    const segment = this.#place.segments.findLast(({ start }) => start <= id!);
    const isSample =
      segment?.thinned && segment.tickAt(id! - segment.start) !== this.changedAt(board, slot);
    return isSample ? undefined : id;
  }

  startOfDoing({ serial }: BoardInfo): EventId | undefined {
    let later: Segment | undefined;
    for (const [segment, end] of segmentsBack(this.#place)) {
      const board = segment.bySerial.get(serial);
      if (board === undefined || (later && !segment.leadsTo(later))) break;
      const { running, declared, doingAt } = activityOf(segment, board, end);
      const at = declared === undefined ? running.at(-1) : doingAt;
      if (at === undefined) break;
      if (at >= segment.keyframeEnd) return segment.start + at;
      later = segment;
    }
    return undefined;
  }

  doingOf(agent: BoardInfo): string | undefined {
    const { running, declared } = activityOf(this.#segment, this.#form(agent).board, this.#end);
    return declared ?? (running.length === 0 ? undefined : this.#action(running.at(-1)!).name);
  }

  isDoing(agent: BoardInfo, name: string): boolean {
    const { running, declared } = activityOf(this.#segment, this.#form(agent).board, this.#end);
    return declared === name || running.some((at) => this.#action(at).name === name);
  }

  runningOf(agent: BoardInfo): readonly RunningAction[] {
    const { running } = activityOf(this.#segment, this.#form(agent).board, this.#end);
    return running.map((at) => this.#action(at));
  }

  detailsOf(agent: BoardInfo): readonly Detail[] {
    return detailsOf(this.#segment, this.#form(agent), this.#end);
  }

  thoughtAt({ serial }: BoardInfo): number | undefined {
    for (const [segment, end] of segmentsBack(this.#place)) {
      const { data } = segment.stretches;
      let stretch = segment.bySerial.get(serial)?.lastStretch ?? 0;
      for (; stretch !== 0; stretch = data[stretch + EARLIER]) {
        const at = data[stretch + AT];
        if (at < end && opOf(segment.words[at]) === Op.turn) return segment.tickAt(at);
      }
    }
    return undefined;
  }

  sensors(agent?: BoardInfo): readonly SensorReport[] {
    if (agent) return reportSensorsOf(this.#place, agent.serial, this.#form(agent).shape.sensors);
    const { sensors } = rosterAt(this.#segment, this.#end);
    const writers = [...sensors, ...servicesOf(this.#place)];
    return writers.map((writer) => reportSensor(this.#place, writer));
  }

  *events(serial?: number): Iterable<TraceEvent> {
    for (const located of eventsBack(this.#place, serial)) {
      const event = decodeEvent(this.#place.segments, located);
      if (event !== undefined) yield event;
    }
  }

  troubles(serial: number, most: number): TraceEvent[] {
    return troublesOf(this.#place, serial, most);
  }

  positionOf(entity: Entity, out: Vector3): boolean {
    return readPlace(this.#segment.words, this.#latest(entity, EntityField.moved), out);
  }

  facingOf(entity: Entity, out: Vector3): boolean {
    const at = this.isGone(entity) ? 0 : this.#latest(entity, EntityField.faced);
    return readPlace(this.#segment.words, at, out);
  }

  nameOf(entity: Entity): string | undefined {
    let agent = this.#segment.byEntity.get(entity);
    while (agent !== undefined && agent.addedAt >= this.#end) agent = agent.predecessor;
    if (agent?.existsAt(this.#end)) return this.board(agent.serial)!.name;
    const at = this.#latest(entity, EntityField.name) || this.#firstName(entity);
    return at === 0 ? undefined : textAt(this.#segment.words, at + 2);
  }

  isGone(entity: Entity): boolean {
    return opOf(this.#segment.words[this.#latest(entity, EntityField.gone)]) === Op.gone;
  }

  #form({ serial }: BoardInfo): Form {
    return this.#segment.bySerial.get(serial)!.formAt(this.#end);
  }

  #action(start: number): RunningAction {
    const { words } = this.#segment;
    return { name: nameOfWriter(this.#segment, words[start + 1]), since: words[start + 2] };
  }

  /** The offset of the newest event in one of an entity's chains, or 0. */
  #latest(entity: Entity, field: number): number {
    const segment = this.#segment;
    const number = segment.entityNumbers.get(entity);
    if (number === undefined) return 0;
    const head = segment.entityChains.data[number * EntityField.count + field];
    return segment.chains.data[segment.linkBefore(head, this.#end) + AT];
  }

  /** The game is never asked in the middle of a write, so a name comes after the entity's first use. */
  #firstName(entity: Entity): number {
    const segment = this.#segment;
    const number = segment.entityNumbers.get(entity);
    if (number === undefined) return 0;
    const head = segment.entityChains.data[number * EntityField.count + EntityField.name];
    return segment.eventsBefore(head, segment.settled).at(0) ?? 0;
  }
}
