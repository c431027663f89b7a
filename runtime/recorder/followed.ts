import { Point } from '../agents/point.ts';
import { header, Op } from '../protocol/events.ts';
import type { Entity } from '../values/value-type.ts';
import type { Vector3 } from '../values/vector.ts';
import { floatAt } from '../values/words.ts';
import type { Tape } from './tape.ts';
import type { WorldReader } from './world-reader.ts';

/** The bits of a 32-bit NaN: an x that says "no position" or "no facing". */
const NONE = 0x7fc0_0000;
const POSITION = 0;
const FACING = 3;
const PLACE_WORDS = 6;
const { moved: MOVED, faced: FACED } = Op;
const LATELY_MASK = 1023;

interface Entry {
  readonly entity: Entity;
  name: string | undefined;
  gone: boolean;
  /** Named since the last keyframe began. One that is not is let go. */
  wanted: boolean;
  /** The world threw for it, so it is left alone until the next keyframe. */
  broken: boolean;
}

function release(entry: Entry): void {
  entry.wanted = false;
}

const point = new Point();
const sample = new Float32Array(3);
const sampleWords = new Int32Array(sample.buffer);

/** Records where entities are: agents, tracked ones, and those that a key or a detail names. */
export class Followed {
  declare private readonly tape: Tape;
  declare private readonly world: WorldReader;
  readonly #byEntity = new Map<Entity, Entry>();
  /** An entry's place is its number in the segment. */
  readonly #entries: Entry[] = [];
  /** Entities that are wanted already, by their low bits, which spares a write the map. */
  readonly #lately = new Int32Array(LATELY_MASK + 1);
  /** How many of the entries the segment has been told of. */
  #introduced = 0;
  /** The position and the facing last recorded for each entry. */
  #places = new Int32Array(0);

  constructor(tape: Tape, world: WorldReader) {
    this.tape = tape;
    this.world = world;
    this.releaseAll();
  }

  /** Writes nothing and asks the game nothing, so it is safe in the middle of a write. */
  follow(entity: Entity): void {
    if (this.#lately[entity & LATELY_MASK] !== entity) this.#lookUp(entity);
  }

  #lookUp(entity: Entity): void {
    this.#lately[entity & LATELY_MASK] = entity;
    if (!this.world.tellsAnything) return;
    const known = this.#byEntity.get(entity);
    if (known !== undefined) {
      known.wanted = true;
    } else {
      const entry = { entity, name: undefined, gone: false, wanted: true, broken: false };
      this.#byEntity.set(entity, entry);
      this.#entries.push(entry);
    }
  }

  /** Records the entities that were named for the first time. */
  introduce(): void {
    if (this.#places.length < this.#entries.length * PLACE_WORDS) {
      const places = new Int32Array(this.#entries.length * PLACE_WORDS * 2);
      places.set(this.#places);
      this.#places = places;
    }
    for (const count = this.#entries.length; this.#introduced < count; this.#introduced++) {
      const start = this.#introduced * PLACE_WORDS;
      this.#places.fill(NONE, start, start + PLACE_WORDS);
      this.#writeName(this.#entries[this.#introduced]);
      this.#sample(this.#introduced);
    }
  }

  /** Records each entity that has moved, turned, gone or come back. */
  sampleAll(): void {
    for (let number = 0; number < this.#introduced; number++) this.#sample(number);
    this.introduce();
  }

  /** Before a keyframe, which follows anew each entity that is still named. */
  releaseAll(): void {
    this.#entries.forEach(release);
    // No entity is ever kept in a slot other than its own.
    this.#lately.fill(0)[0] = 1;
  }

  writeKeyframe(): void {
    const entries = this.#entries;
    const known = this.#introduced;
    let kept = 0;
    this.#introduced = 0;
    for (let number = 0; number < entries.length; number++) {
      const entry = entries[number];
      if (!entry.wanted) {
        this.#byEntity.delete(entry.entity);
        continue;
      }
      entries[kept++] = entry;
      if (number < known) this.#restate(entry, number, this.#introduced++);
    }
    entries.length = kept;
    this.introduce();
  }

  /** The name that an entity had when it was last asked for. */
  lastNameOf(entity: Entity): string | undefined {
    return this.#byEntity.get(entity)?.name;
  }

  lastPositionOf(entity: Entity, out: Vector3): boolean {
    const number = this.#entries.indexOf(this.#byEntity.get(entity)!);
    const at = number * PLACE_WORDS;
    if (number < 0 || number >= this.#introduced || this.#places[at] === NONE) return false;
    out.x = floatAt(this.#places, at);
    out.y = floatAt(this.#places, at + 1);
    out.z = floatAt(this.#places, at + 2);
    return true;
  }

  #restate(entry: Entry, from: number, number: number): void {
    const places = this.#places;
    const at = number * PLACE_WORDS;
    for (let word = 0; word < PLACE_WORDS; word++) {
      places[at + word] = places[from * PLACE_WORDS + word];
    }
    entry.broken = false;
    this.#writeName(entry);
    if (places[at + POSITION] !== NONE) this.#writePlace(MOVED, number, at + POSITION);
    if (places[at + FACING] !== NONE) this.#writePlace(FACED, number, at + FACING);
    if (entry.gone) this.tape.put1(Op.gone, number);
  }

  #writeName(entry: Entry): void {
    if (!this.world.isGone(entry.entity)) entry.name = this.world.nameOf(entry.entity);
    this.tape.putText(Op.entity, entry.entity, entry.name);
  }

  #sample(number: number): void {
    const entry = this.#entries[number];
    if (entry.broken === true) return;
    const world = this.world;
    const { failures } = world;
    const gone = world.isGone(entry.entity);
    if (gone !== entry.gone) {
      entry.gone = gone;
      this.tape.put1(gone ? Op.gone : Op.back, number);
      if (!gone) this.#writeName(entry);
    }
    if (gone === false) {
      const at = number * PLACE_WORDS;
      if (world.positionOf(entry.entity, point) === true) this.#note(MOVED, number, at + POSITION);
      else if (this.#places[at + POSITION] !== NONE) this.#lose(MOVED, number, at + POSITION);
      if (world.facingOf(entry.entity, point) === true) this.#note(FACED, number, at + FACING);
      else if (this.#places[at + FACING] !== NONE) this.#lose(FACED, number, at + FACING);
    }
    if (world.failures !== failures) entry.broken = true;
  }

  #note(op: number, number: number, at: number): void {
    const places = this.#places;
    sample[0] = point.x;
    sample[1] = point.y;
    sample[2] = point.z;
    const x = sampleWords[0];
    const y = sampleWords[1];
    const z = sampleWords[2];
    if (((x ^ places[at]) | (y ^ places[at + 1]) | (z ^ places[at + 2])) === 0) return;
    places[at] = x;
    places[at + 1] = y;
    places[at + 2] = z;
    this.#writePlace(op, number, at);
  }

  #lose(op: number, number: number, at: number): void {
    this.#places[at] = NONE;
    this.#writePlace(op, number, at);
  }

  #writePlace(op: number, number: number, from: number): void {
    const { words, at } = this.tape;
    const places = this.#places;
    words[at] = header(op, number);
    words[at + 1] = places[from];
    words[at + 2] = places[from + 1];
    words[at + 3] = places[from + 2];
    this.tape.advance(4);
  }
}
