import { Op, operandOf, opOf } from '../protocol/events.ts';
import { textAt } from '../protocol/fields.ts';
import type { BoardInfo } from '../protocol/world-view.ts';
import type { ConditionView } from '../query/operand.ts';
import type { Entity, Value } from '../values/value-type.ts';
import type { Vector3 } from '../values/vector.ts';
import { nameOfWriter } from './board-past.ts';
import { tickOfChange, valueAfter } from './key-past.ts';
import { Moment } from './moment.ts';
import { readPlace } from './places-at.ts';
import { AT, CellField, LINK, ROW, type Segment } from './segment.ts';
import { infoOf, type StoredBoard } from './stored-board.ts';
import { Table } from './table.ts';
import { Watchers } from './watchers.ts';

/**
 * The world as a sweep moves forward through one segment. It keeps each key's newest change, where
 * a `Moment` would walk back to it, and notes what each agent's test reads, so that it can tell who
 * must be tested again.
 */
export class SweepView implements ConditionView {
  readonly segment: Segment;
  tick = 0;
  /** The offset up to which events have been taken in. */
  end = 0;
  /** The agents whose answer may have changed. The sweep empties it. */
  readonly stale = new Set<StoredBoard>();
  /** The agent being tested. */
  reader!: StoredBoard;

  #moment!: Moment;
  #nextLink = LINK;
  #nextForm = 0;
  #nextRosterChange = 0;
  readonly #sharedBoards: StoredBoard[] = [];
  #shared: readonly BoardInfo[] = [];
  /** By cell: the link of the newest change, and 1 if its own agent has read it since. */
  readonly #changes = new Table();
  readonly #wasRead = new Table();
  /** By entity's number: the offset of its newest move. */
  readonly #moves = new Table();
  /** By entity's number: its agent, if that has read its own place. Most do so on every tick. */
  readonly #movers: (StoredBoard | undefined)[] = [];
  readonly #activities = new Map<StoredBoard, { running: number[]; declared?: string }>();
  readonly #usesDoing: boolean;
  /** The entities, by number. */
  #entities: Entity[] = [];

  readonly #ofSharedCell = new Watchers<number>(this.stale);
  readonly #ofPlace = new Watchers<Entity>(this.stale);
  readonly #ofEntity = new Watchers<Entity>(this.stale);
  readonly #ofWorld = new Watchers<'tick' | 'shared boards'>(this.stale);

  constructor(segment: Segment, usesDoing: boolean) {
    this.segment = segment;
    this.#usesDoing = usesDoing;
  }

  /** Moves to the end of a tick, as far as it has arrived. */
  moveTo(tick: number): void {
    const { segment } = this;
    if (tick !== this.tick) this.#ofWorld.wake('tick');
    this.tick = tick;
    this.end = segment.endOf(tick);
    this.#moment = new Moment({ segments: [segment], end: this.end });
    const cells = Math.ceil(segment.cells.data.length / ROW);
    this.#changes.reserve(cells);
    this.#wasRead.reserve(cells);
    this.#moves.reserve(segment.entityChains.data.length);
    this.#takeBoards();
    this.#takeLinks();
  }

  get shared(): readonly BoardInfo[] {
    this.#ofWorld.add('shared boards', this.reader);
    return this.#shared;
  }

  variablesOf(agent: BoardInfo): readonly BoardInfo[] {
    return this.#moment.variablesOf(agent);
  }

  valueOf(board: BoardInfo, slot: number): Value | undefined {
    const cell = this.#watch(board, slot);
    return valueAfter(this.segment, cell, board.keys[slot].type, this.#changes.data[cell]);
  }

  changedAt(board: BoardInfo, slot: number): number | undefined {
    const cell = this.#watch(board, slot);
    const tick = tickOfChange(this.segment, cell, this.#changes.data[cell]);
    if (tick === this.tick) this.#ofWorld.add('tick', this.reader);
    return tick;
  }

  doingOf(): string | undefined {
    const { running = [], declared } = this.#activities.get(this.reader) ?? {};
    return declared ?? (running.length ? nameOfWriter(this.segment, running.at(-1)!) : undefined);
  }

  isDoing(_agent: BoardInfo, name: string): boolean {
    const { running = [], declared } = this.#activities.get(this.reader) ?? {};
    return declared === name || running.some((actor) => nameOfWriter(this.segment, actor) === name);
  }

  positionOf(entity: Entity, out: Vector3): boolean {
    const { words, entityNumbers } = this.segment;
    const number = entityNumbers.get(entity);
    const at = number === undefined ? 0 : this.#moves.data[number];
    if (number !== undefined && entity === this.reader.entity) this.#movers[number] = this.reader;
    else this.#ofPlace.add(entity, this.reader);
    return readPlace(words, at, out);
  }

  nameOf(entity: Entity): string | undefined {
    this.#ofEntity.add(entity, this.reader);
    return this.#moment.nameOf(entity);
  }

  isGone(entity: Entity): boolean {
    this.#ofEntity.add(entity, this.reader);
    return this.#moment.isGone(entity);
  }

  #watch({ serial, role }: BoardInfo, slot: number): number {
    const board = role === 'agent' ? this.reader : this.segment.bySerial.get(serial)!;
    const cell = board.formAt(this.end).cell + 1 + slot;
    if (role === 'shared') this.#ofSharedCell.add(cell, this.reader);
    this.#wasRead.data[cell] = 1;
    return cell;
  }

  /** Takes in the boards that were added, reloaded, renamed or removed. */
  #takeBoards(): void {
    const { forms, rosterChanges, words } = this.segment;
    for (; forms[this.#nextForm]?.at < this.end; this.#nextForm++) {
      const { board, shape } = forms[this.#nextForm];
      if (shape.role === 'shared') this.#sharedBoards.push(board);
      this.#touch(board.owner);
    }
    for (; rosterChanges[this.#nextRosterChange] < this.end; this.#nextRosterChange++) {
      const at = rosterChanges[this.#nextRosterChange];
      const op = opOf(words[at]);
      if (op === Op.removed) this.#touch(this.#ownerOf(operandOf(words[at])));
      if (op === Op.renamed) this.#touch(this.#ownerOf(words[at + 1]));
    }
  }

  #touch(board: StoredBoard): void {
    if (board.form.shape.role === 'agent') {
      this.stale.add(board);
      this.#ofEntity.wake(board.entity);
      return;
    }
    const present = this.#sharedBoards.filter((one) => one.existsAt(this.end));
    this.#shared = present.map(({ form }) => infoOf(this.segment, form));
    this.#ofWorld.wake('shared boards');
  }

  /** Links lie in the order of their events, and there is one only where something changed. */
  #takeLinks(): void {
    const { words, chains } = this.segment;
    const { data, length } = chains;
    const changes = this.#changes.data;
    const wasRead = this.#wasRead.data;
    let link = this.#nextLink;
    for (; link < length && data[link + AT] < this.end; link += LINK) {
      const at = data[link + AT];
      const op = opOf(words[at]);
      const operand = operandOf(words[at]);
      if (op > Op.cleared) {
        this.#takeOther(op, operand, at);
        continue;
      }
      changes[operand] = link;
      if (wasRead[operand] === 0) continue;
      wasRead[operand] = 0;
      const owner = this.#ownerOf(operand);
      if (owner.form.shape.role === 'agent') this.stale.add(owner);
      else this.#ofSharedCell.wake(operand);
    }
    this.#nextLink = link;
  }

  #takeOther(op: number, operand: number, at: number): void {
    const { words } = this.segment;
    switch (op) {
      case Op.moved: {
        const mover = this.#movers[operand];
        if (mover !== undefined) this.stale.add(mover);
        this.#movers[operand] = undefined;
        this.#moves.data[operand] = at;
        if (!this.#ofPlace.isEmpty) this.#ofPlace.wake(this.#entityOf(operand));
        return;
      }
      case Op.gone:
      case Op.back:
        return this.#ofEntity.wake(this.#entityOf(operand));
      case Op.entity:
        return this.#ofEntity.wake(words[at + 1]);
      case Op.actionStarted:
      case Op.actionEnded:
      case Op.doing:
        if (this.#usesDoing) this.#act(op, op === Op.actionStarted ? operand : words[at + 1], at);
    }
  }

  #act(op: number, cell: number, at: number): void {
    const { words } = this.segment;
    const board = this.#ownerOf(cell);
    const activity = this.#activities.get(board) ?? { running: [] };
    const ended = op === Op.actionEnded ? activity.running.lastIndexOf(words[at + 2]) : -1;
    if (ended >= 0) activity.running.splice(ended, 1);
    if (op === Op.actionStarted) activity.running.push(words[at + 1]);
    if (op === Op.doing) activity.declared = textAt(words, at + 2);
    this.#activities.set(board, activity);
    this.#touch(board);
  }

  #ownerOf(cell: number): StoredBoard {
    const { boards, cells } = this.segment;
    return boards[(cells.data[cell * ROW + CellField.owner] >> 2) - 1];
  }

  #entityOf(number: number): Entity {
    if (number >= this.#entities.length) this.#entities = [...this.segment.entityNumbers.keys()];
    return this.#entities[number];
  }
}
