import { lengthOf, Op, operandOf, opOf } from '../protocol/events.ts';
import { compareAnswer } from './compare-answer.ts';
import { RareIndexer } from './rare-indexer.ts';
import { AT, CellField, EntityField, ROW } from './segment.ts';
import type { Tally } from './sensor-ledger.ts';
import { expectSound } from './trace-error.ts';

/** Takes batches into a segment. It checks every event, so that queries need check nothing. */
export class Indexer extends RareIndexer {
  /** The totals of the sensor that is writing, if one is. */
  #tally: Tally | null = null;

  append(batch: Int32Array): void {
    const { segment } = this;
    let at = segment.trace.extend(batch.length);
    const end = segment.trace.length;
    const { words } = segment;
    let count = 0;
    words.set(batch, at);
    this.cutStretch();

    while (at < end) {
      const op = opOf(words[at]);
      const operand = operandOf(words[at]);
      const next = (at + (op <= Op.widestWrite ? 1 + op : lengthOf(words[at]))) | 0;
      expectSound(next > at && next <= end, "an event's length");

      if (op <= Op.clearedUnset) this.#write(op, operand, at);
      else if (op === Op.told) this.#tell(operand, at);
      else if (op >= Op.writer && op < Op.told) this.#name(op, operand, at);
      else if (op === Op.turn || op === Op.pass) this.#begin(op, operand, at);
      else if (op === Op.moved) this.linkEntity(operand, EntityField.moved, at);
      else if (op === Op.faced) this.linkEntity(operand, EntityField.faced, at);
      else this.indexRare(op, operand, at, next);

      if (op === Op.step) this.#tally = null;
      at = next;
      count++;
    }
    segment.eventCount += count;
  }

  #write(op: number, cell: number, at: number): void {
    const { segment } = this;
    const cells = segment.cells.data;
    const row = cell * ROW;
    const owner = cells[row + CellField.owner];
    const width = owner & 3;
    const isValue = op > 0 && op <= Op.widestWrite;
    expectSound(isValue ? width === op : width > 0, "a write's key");

    this.enter(owner >> 2, at);
    const tally = this.#tally;
    if (isValue || op === Op.cleared) {
      cells[row + CellField.last] = this.link(cells[row + CellField.last], at);
      if (tally !== null) tally.changedAt = at;
    }
    if (tally?.comparing) compareAnswer(segment, tally, cell, width, at);
  }

  #name(op: number, writer: number, at: number): void {
    const { segment } = this;
    expectSound(segment.dictionary.isWriter[writer], 'a writer');
    this.#tally = null;
    if (op === Op.actor) this.ownerOfBoard(segment.words[at + 1]);
    else if (op === Op.follower) segment.followers.push(at);
    else this.#tally = segment.sensors.tallyOf(writer);
    this.cause = at;

    if (op !== Op.sensorRan && op !== Op.sensorApplied) return;
    const tally = this.#tally;
    expectSound(tally, 'a sensor');
    if (op === Op.sensorRan) {
      tally.runs++;
      tally.ranAt = at;
      tally.nextWrite = 0;
    }
  }

  #tell(observer: number, at: number): void {
    const { words, cells, chains, tellings, dictionary } = this.segment;
    expectSound(dictionary.isWriter[observer], 'a writer');
    const write = at - words[at + 1];
    const row = operandOf(words[write]) * ROW;
    // Only a change is told of, so the write is in its key's chain, and nearly always at the head.
    const change = this.segment.linkBefore(cells.data[row + CellField.last] ?? 0, write + 1);
    expectSound(change !== 0 && chains.data[change + AT] === write, 'what an observer was told');
    this.enter(cells.data[row + CellField.owner] >> 2, at);
    tellings.add(words, write, at);
    this.#tally = null;
    this.cause = at;
  }

  #begin(op: number, cell: number, at: number): void {
    if (op === Op.turn) {
      this.cutStretch();
      this.cause = at;
      this.#tally = null;
    }
    this.enter(cell === 0 && op === Op.pass ? 0 : this.ownerOfBoard(cell), at);
  }
}
