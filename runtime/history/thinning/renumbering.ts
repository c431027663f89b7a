import type { Description, ShapeDescription } from '../../protocol/descriptions.ts';
import { BoardField, KeyField } from '../../protocol/events.ts';
import { textAt } from '../../protocol/fields.ts';
import { WIDTH } from '../../values/words.ts';
import { expectSound } from '../trace-error.ts';
import { Track } from './track.ts';

/** The tracks of a board, or an entity's two. They are used again in the next thinned segment. */
interface Entry {
  readonly tracks: readonly Track[];
  /** The last source that had it, and the last thinned segment. */
  source: number;
  segment: number;
}

/** Each source numbers its cells and entities anew. The thinned segment numbers them once. */
export class Renumbering {
  /** By the source's cell. */
  readonly cells: Track[] = [new Track()];
  /** By twice the entity's number in the source: its position, then its facing. */
  readonly places: Track[] = [];
  readonly #descriptions = new Map<number, { shape?: ShapeDescription; segment: number }>();
  readonly #boards = new Map<number, Entry & { readonly shape: number }>();
  readonly #entities = new Map<number, Entry>();
  #segment = 0;
  #nextCell = 1;
  #nextEntity = 0;
  #source = 0;
  #sourceCells = 1;
  #sourcePlaces = 0;

  beginSegment(): void {
    this.#boards.forEach(this.#forgetIfGone);
    this.#entities.forEach(this.#forgetIfGone);
    this.#segment++;
    this.#nextCell = 1;
    this.#nextEntity = 0;
  }

  beginSource(): void {
    this.#source++;
    this.#sourceCells = 1;
    this.#sourcePlaces = 0;
  }

  /** Takes in a description event. False if the thinned segment has it already. */
  describe(words: Int32Array, at: number): boolean {
    let entry = this.#descriptions.get(words[at + 1]);
    if (entry === undefined) {
      const description = JSON.parse(textAt(words, at + 2)!) as Description;
      entry = { shape: description.is === 'shape' ? description : undefined, segment: -1 };
      this.#descriptions.set(words[at + 1], entry);
    }
    return this.#isNew(entry);
  }

  /** Takes in a board event. False if it only states a known board again. */
  addBoard(words: Int32Array, at: number, isRestated: boolean): boolean {
    const serial = words[at + BoardField.serial];
    const shape = words[at + BoardField.shape];
    const keys = this.#descriptions.get(shape)?.shape?.keys;
    expectSound(keys, "a board's shape");
    let entry = this.#boards.get(serial);
    if (entry?.shape !== shape || (!isRestated && entry.segment === this.#segment)) {
      if (entry !== undefined) entry.tracks[0].ended = true;
      this.#boards.set(
        serial,
        (entry = { tracks: tracksFor(keys), shape, source: 0, segment: -1 }),
      );
    }
    entry.source = this.#source;
    const { tracks } = entry;
    for (let slot = 0; slot < tracks.length; slot++) this.cells[this.#sourceCells++] = tracks[slot];
    if (!this.#isNew(entry)) return false;

    tracks[0].reset(this.#nextCell++);
    for (let slot = 0, key = at + BoardField.keys; slot < keys.length; slot++) {
      const track = tracks[1 + slot].reset(this.#nextCell++);
      if (track.numberWidth > 0 && (words[key + KeyField.status] & 1) === 1) {
        track.standing = track.standingOf(words, key + KeyField.value);
      }
      key += KeyField.value + WIDTH[keys[slot].type];
    }
    return true;
  }

  /** Takes in an entity event. False if the thinned segment knows the entity already. */
  addEntity(entity: number): boolean {
    let entry = this.#entities.get(entity);
    if (entry === undefined) {
      entry = { tracks: [new Track(), new Track()], source: 0, segment: -1 };
      this.#entities.set(entity, entry);
    }
    const { tracks } = entry;
    if (entry.source !== this.#source) {
      // One that the source before had let go of may be anywhere by now.
      if (entry.source < this.#source - 1) for (const track of tracks) track.changedTick = -1;
      entry.source = this.#source;
      this.places[this.#sourcePlaces++] = tracks[0];
      this.places[this.#sourcePlaces++] = tracks[1];
    }
    if (!this.#isNew(entry)) return false;
    tracks[0].reset(this.#nextEntity);
    tracks[1].reset(this.#nextEntity++);
    return true;
  }

  #isNew(entry: { segment: number }): boolean {
    const isNew = entry.segment !== this.#segment;
    entry.segment = this.#segment;
    return isNew;
  }

  readonly #forgetIfGone = (entry: Entry, key: number, map: Map<number, Entry>): void => {
    if (entry.source !== this.#source) map.delete(key);
  };
}

function tracksFor(keys: ShapeDescription['keys']): Track[] {
  const board = new Track();
  return [board, ...keys.map((key) => new Track(key, board))];
}
