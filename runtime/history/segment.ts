import type { Declared } from '../protocol/descriptions.ts';
import { SegmentFlag } from '../protocol/events.ts';
import type { Entity } from '../values/value-type.ts';
import type { UpAxis } from '../values/vector.ts';
import { doubleAt } from '../values/words.ts';
import type { Dictionary } from './dictionary.ts';
import { SensorLedger } from './sensor-ledger.ts';
import type { Form, StoredBoard } from './stored-board.ts';
import { countBelow, Table } from './table.ts';
import { Tellings } from './tellings.ts';

/** A link in a chain is an event and the link before. A stretch's row also has the event's cause. */
export const AT = 0;
export const EARLIER = 1;
export const CAUSE = 2;
export const LINK = 2;
export const ROW = 3;

/** The parts of a cell's row: its owner's number × 4 + its width, its chain, its first state. */
export const CellField = { owner: 0, last: 1, first: 2 } as const;

/** The chains of an entity. */
export const EntityField = { name: 0, moved: 1, faced: 2, gone: 3, count: 4 } as const;

/** About what the objects of one stored board take. */
const BYTES_A_BOARD = 300;

/** A recorder ends a segment at about eight times its keyframe, which one more growth then covers. */
const KEYFRAMES_RESERVED = 6;
const MOST_WORDS_RESERVED = 2 ** 23;

/**
 * One segment's events, and the index that `Indexer` builds on them. An offset counts words from
 * the segment's start; an `end` is the offset before which events have happened.
 */
export class Segment {
  declare readonly dictionary: Dictionary;
  readonly number: number;
  /** Where it starts in the run, as that was recorded. */
  readonly origin: number;
  /**
   * An event's id is this plus its offset. In a thinned segment it ends in a half, so that the id
   * of an event that was thinned away never names another.
   */
  readonly start: number;
  /** Whether it has lost its noise, and holds only samples of moving numbers and entities. */
  readonly thinned: boolean;
  /** Where in the run a thinned segment ends. */
  thinnedTo = 0;
  /** The tick of the keyframe. */
  readonly firstTick: number;
  readonly up: UpAxis;

  readonly trace = new Table();
  /** 0 until the keyframe is whole. */
  keyframeEnd = 0;
  /** Events up to here can be shown. */
  settled = 0;
  eventCount = 0;
  /** The offset of each step, and of each one's schedule. */
  readonly steps: number[] = [];
  readonly schedules: number[] = [];

  /** Links that lead from a key, a board or an entity back through its changes. */
  readonly chains = new Table(LINK);
  /** The trace in order, cut wherever it turns to another agent, and linked agent by agent. */
  readonly stretches = new Table(ROW);
  readonly tellings = new Tellings();
  /** The offset of each event that credits a writer with following an earlier event. */
  readonly followers: number[] = [];
  /** The captured stack of a write, by its offset. */
  readonly stacks = new Map<number, string>();
  readonly cells = new Table(ROW);
  /** In the order of their cells, with the first cell of each beside it. */
  readonly forms: Form[] = [];
  readonly formCells: number[] = [];

  readonly boards: StoredBoard[] = [];
  readonly bySerial = new Map<number, StoredBoard>();
  /** The newest agent of each entity. */
  readonly byEntity = new Map<Entity, StoredBoard>();
  /** The offset of each event that added, removed, reloaded or renamed an agent or a shared board. */
  readonly rosterChanges: number[] = [];

  readonly entityNumbers = new Map<Entity, number>();
  readonly entityChains = new Table();
  /** The offset of each event that began or ended the tracking of an entity. */
  readonly trackings: number[] = [];
  readonly declared: { readonly at: number; readonly value: Declared }[] = [];
  declare readonly sensors: SensorLedger;

  readonly #tables: readonly Table[];

  /** `opening` starts with a segment event. */
  constructor(dictionary: Dictionary, opening: Int32Array) {
    this.dictionary = dictionary;
    this.number = opening[1];
    this.origin = doubleAt(opening, 2);
    this.thinned = (opening[7] & SegmentFlag.thinned) !== 0;
    this.start = this.origin + (this.thinned ? 0.5 : 0);
    this.firstTick = opening[4];
    this.up = (opening[7] & SegmentFlag.zIsUp) === 0 ? 'y' : 'z';
    this.sensors = new SensorLedger(dictionary);
    this.#tables = [
      this.trace,
      this.chains,
      this.stretches,
      this.tellings.later,
      this.cells,
      this.entityChains,
      this.sensors.rows,
    ];
  }

  get words(): Int32Array {
    return this.trace.data;
  }

  /** Where it ends in the run, as that was recorded. */
  get reach(): number {
    return this.thinned ? this.thinnedTo : this.origin + this.settled;
  }

  get lastTick(): number {
    return this.tickAt(this.settled);
  }

  get bytes(): number {
    const tables = this.#tables.reduce((sum, table) => sum + table.data.byteLength, 0);
    return tables + this.boards.length * BYTES_A_BOARD;
  }

  /** The tick of what lies just before this offset. */
  tickAt(end: number): number {
    return this.firstTick + countBelow(this.steps, end);
  }

  /** Where a tick ends, as far as this segment holds it. */
  endOf(tick: number): number {
    return Math.min(this.steps[tick - this.firstTick] ?? Infinity, this.settled);
  }

  timeOf(tick: number): number {
    const step = tick - this.firstTick - 1;
    return doubleAt(this.words, step < 0 ? 5 : this.steps[step] + 2);
  }

  /** The newest link of a chain that lies before `end`, or 0. */
  linkBefore(link: number, end: number): number {
    const { data } = this.chains;
    while (link !== 0 && data[link + AT] >= end) link = data[link + EARLIER];
    return link;
  }

  /** The offsets of a chain's events before `end`, oldest first. */
  eventsBefore(link: number, end: number): number[] {
    const { data } = this.chains;
    const offsets: number[] = [];
    for (link = this.linkBefore(link, end); link !== 0; link = data[link + EARLIER]) {
      offsets.push(data[link + AT]);
    }
    return offsets.reverse();
  }

  /** The row of the stretch that an offset lies in; 0 in the keyframe. */
  stretchAt(at: number): number {
    const { data, length } = this.stretches;
    return (countBelow(data, at + 1, length / ROW, ROW) - 1) * ROW;
  }

  /** The form that a cell, or a key's cell, belongs to. */
  formOf(cell: number): Form {
    return this.forms[countBelow(this.formCells, cell + 1) - 1];
  }

  /** Whether the next segment goes on from this one with nothing lost. */
  leadsTo(next: Segment): boolean {
    return this.reach === next.origin;
  }

  /**
   * The offset at which a reader that has come as far as this id goes on; or -1 if it has read all
   * of this, or had got into it while it was still exact.
   */
  resumeFrom(id: number): number {
    const offset = Math.max(0, id - this.start);
    return offset < this.settled && Number.isInteger(offset) ? offset : -1;
  }

  /** Growing a table copies it, so the trace gets room now for most of what is likely to come. */
  endKeyframe(end: number): void {
    this.keyframeEnd = end;
    if (!this.thinned) this.trace.reserve(Math.min(end * KEYFRAMES_RESERVED, MOST_WORDS_RESERVED));
  }

  /** Gives the tables that fill along with the trace their share of its room, sparing many copies. */
  reserveIndex(): void {
    const { trace, keyframeEnd } = this;
    const share = (trace.length - keyframeEnd) / (trace.data.length - keyframeEnd);
    // Any sooner says too little of the rest, and any later one ordinary growth is enough.
    if (keyframeEnd === 0 || !(share > 1 / 32 && share < 1 / 4)) return;
    for (const table of [this.chains, this.stretches]) {
      const likely = table.length / share;
      if (likely > table.data.length * 1.5) table.reserve(Math.ceil(likely * 1.05));
    }
  }

  /** Makes room for as much as another segment took. */
  reserveLike(other: Segment): void {
    const theirs = other.#tables;
    this.#tables.forEach((table, index) => table.reserve(Math.ceil(theirs[index].length * 1.05)));
  }

  trim(): void {
    for (const table of this.#tables) table.trim();
  }
}
