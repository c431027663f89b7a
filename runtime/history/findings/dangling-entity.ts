import type { Entity } from '../../values/value-type.ts';
import { Detector } from './detector.ts';
import type { Evidence } from './finding.ts';
import type { Report } from './ledger.ts';
import { Stopwatch } from './streak.ts';
import { BRIEF_SECONDS } from './thresholds.ts';
import type { WatchedBoard, WatchedKey } from './watched.ts';

const KIND = 'dangling-entity';

/** A key that names a gone entity, and may yet be put right in time. */
interface Suspect {
  readonly entity: Entity;
  readonly report: Report;
  readonly waited: Stopwatch;
  /** A sensor with an interval cannot notice any sooner. */
  readonly seconds: number;
}

/** A key goes on naming an entity that is gone. */
export class DanglingEntity extends Detector {
  /** The entities of this segment, in the order of their numbers, and their names. */
  #entities: Entity[] = [];
  readonly #names = new Map<Entity, string | undefined>();
  #gone = new Map<Entity, Evidence>();
  /** Those of the segment before, which a keyframe states again. */
  #goneBefore = new Map<Entity, Evidence>();
  readonly #suspects = new Map<WatchedKey, Suspect>();
  #mustSweep = false;

  beginSegment(): void {
    this.#entities = [];
    this.#names.clear();
    this.#goneBefore = this.#gone;
    this.#gone = new Map();
    this.#mustSweep = true;
  }

  named(entity: Entity, name: string | undefined): void {
    if (!this.#names.has(entity)) this.#entities.push(entity);
    this.#names.set(entity, name);
  }

  went(number: number, isRestated: boolean): void {
    const entity = this.#entities[number];
    const earlier = isRestated ? this.#goneBefore.get(entity) : undefined;
    this.#gone.set(entity, earlier ?? this.now.evidence(`entity ${entity} is gone`));
    this.#mustSweep = true;
  }

  cameBack(number: number): void {
    this.#gone.delete(this.#entities[number]);
    this.#mustSweep = true;
  }

  /** Ends a span at once, since the end of the tick may not have been recorded yet. */
  changed(key: WatchedKey): void {
    if (key.spans !== undefined && this.#goneEntityOf(key) === undefined) {
      this.ledger.release(KIND, key);
    }
  }

  /** Takes the value with which an entity key ended the tick. */
  settled(key: WatchedKey): void {
    const entity = this.#goneEntityOf(key);
    if (entity === undefined) {
      this.#suspects.delete(key);
      this.ledger.release(KIND, key);
    } else if (this.#suspects.get(key)?.entity !== entity) {
      this.#suspects.set(key, this.#suspect(key, entity));
    }
  }

  endTick(boards: Iterable<WatchedBoard>): void {
    if (this.#mustSweep && this.#gone.size + this.#suspects.size > 0) {
      for (const { keys, variables } of boards) {
        for (const key of keys) if (key.info.type === 'entity') this.settled(key);
        for (const key of variables) if (key.info.type === 'entity') this.settled(key);
      }
    }
    this.#mustSweep = false;
    for (const [key, { waited, seconds, report }] of this.#suspects) {
      if (key.hasEnded) this.#suspects.delete(key);
      else if (key.spans?.has(KIND) || waited.hasOutlasted(this.now, key.board, seconds)) {
        this.ledger.hold(KIND, key, () => report);
      }
    }
  }

  #goneEntityOf({ valueAt, writer }: WatchedKey): Entity | undefined {
    if (this.#gone.size === 0 || valueAt < 0) return undefined;
    const { words } = this.now.segment;
    const isGone = words[valueAt + 1] !== 0 && this.#gone.has(words[valueAt]);
    return isGone && !this.now.isDebugger(writer) ? words[valueAt] : undefined;
  }

  #suspect(key: WatchedKey, entity: Entity): Suspect {
    const { now } = this;
    const name = this.#names.get(entity);
    const who = name === undefined ? `entity ${entity}` : `${name} (entity ${entity})`;
    const evidence = [this.#gone.get(entity)!, now.lastChangeOf(key)];
    // It began with the later of the two.
    evidence.sort((one, other) => other.id - one.id);
    const waited = new Stopwatch();
    waited.restart(now, key.board);
    return {
      entity,
      report: { message: `"${key.path}" went on naming ${who}, which was gone.`, evidence },
      waited,
      seconds: BRIEF_SECONDS + (now.writerOf(key.writer)?.sensor?.interval ?? 0),
    };
  }
}
