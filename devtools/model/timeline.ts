import { computed, type ReadonlySignal } from '@preact/signals';
import type { Finding } from '../../runtime/history/findings/finding.ts';
import { DoingLane, KeyLane, lifeOf, type Life } from '../../runtime/history/lanes-board.ts';
import type { Direction } from '../../runtime/history/lanes-steps.ts';
import { WorldLane } from '../../runtime/history/lanes-world.ts';
import type { Lane } from '../../runtime/history/lanes.ts';
import { finish } from '../../runtime/history/task.ts';
import type { EventId } from '../../runtime/history/trace-event.ts';
import { isolated } from '../../runtime/protocol/isolated.ts';
import type { BoardInfo, KeyInfo } from '../../runtime/protocol/world-view.ts';
import { rowId } from './board-rows.ts';
import { LaneReader } from './lane-reader.ts';
import type { Session } from './session.ts';
import { TimeWindow, type Range } from './time-window.ts';

/** How much of the game's time a sparkline covers. */
export const RECENT_SECONDS = 10;

/** One lane of the selected board: a key, a variable, or with no key what the agent does. */
export interface Track {
  readonly id: string;
  readonly board: BoardInfo;
  readonly key: KeyInfo | undefined;
  readonly lane: Lane;
}

const isStill = ({ key, lane }: Track): boolean => key !== undefined && !lane.varies;

/** A finding or a note, at the moment to jump to. */
export interface Marker {
  readonly kind: 'finding' | 'note';
  readonly id: EventId;
  readonly tick: number;
  readonly text: string;
}

/** What the timeline and the sparklines draw, kept up with the history a slice at a time. */
export class Timeline {
  readonly window: TimeWindow;
  readonly world: WorldLane = new WorldLane();
  /** The selected board, whether or not it exists at the playhead. */
  readonly life: ReadonlySignal<Life | undefined>;
  readonly tracks: ReadonlySignal<readonly Track[]>;
  /** The same, with the keys that have never had a second value last. */
  readonly ordered: ReadonlySignal<readonly Track[]>;
  /** Oldest first. */
  readonly markers: ReadonlySignal<readonly Marker[]>;
  /** The ticks of the last seconds up to the playhead. */
  readonly recent: ReadonlySignal<Range>;
  readonly #session: Session;
  readonly #lanes: LaneReader;
  readonly #world: LaneReader;
  #tracks: readonly Track[] = [];

  constructor(session: Session) {
    const { trace } = session.game;
    this.#session = session;
    this.window = new TimeWindow(trace, session.playhead);
    this.life = computed(() => {
      const serial = session.selection.serial.value;
      if (serial === undefined || trace.latest.value === undefined) return undefined;
      return lifeOf(trace.history.segments, serial);
    });
    this.tracks = computed(() => this.#listTracks());
    this.recent = computed(() => this.#findRecent());
    this.ordered = computed(() => {
      this.followLanes();
      return this.tracks.value.toSorted((one, other) => +isStill(one) - +isStill(other));
    });
    this.markers = computed(() => {
      this.followWorld();
      const findings = session.findings.all.value.map(({ evidence, from, name, message }) => ({
        kind: 'finding' as const,
        id: evidence[0]?.id ?? -1,
        tick: evidence[0]?.tick ?? from,
        text: name === '' ? message : `${isolated(name)}: ${message}`,
      }));
      const all = [
        ...findings,
        ...this.world.notes.map((note) => ({ kind: 'note' as const, ...note })),
      ];
      return all.sort((one, other) => one.tick - other.tick || one.id - other.id);
    });
    this.#lanes = new LaneReader(trace, () => this.tracks.value.map(({ lane }) => lane));
    this.#world = new LaneReader(trace, () => [this.world]);
  }

  /** Has the effect or the component that calls it run again whenever the lanes have read more. */
  followLanes(): number | undefined {
    return this.#lanes.progress;
  }

  /** The same for the world's lane, which a new selection leaves alone. */
  followWorld(): number | undefined {
    return this.#world.progress;
  }

  track(id: string): Track | undefined {
    return this.tracks.value.find((track) => track.id === id);
  }

  /** The findings about a lane's key; for the lane of actions, those about no key. */
  findingsOf({ board, key }: Track): Finding[] {
    const scope = JSON.stringify(board.role === 'variable' ? board.scope : undefined);
    return this.#session.findings.all.value.filter(
      (one) =>
        one.serial === (board.owner || board.serial) &&
        one.key === key?.name &&
        JSON.stringify(one.scope) === scope,
    );
  }

  /** Picks a lane's value at the playhead for Why. */
  ask({ board, key }: Track): void {
    this.#session.asked.value = { serial: board.serial, key: key?.name };
  }

  /** Zooms around the playhead. */
  zoom(factor: number): void {
    const { isLive, moment } = this.#session.playhead;
    this.window.zoom(factor, isLive.peek() ? Infinity : moment.peek()!.tick + 0.5);
  }

  /** Moves the playhead to a lane's previous or next change. */
  stepChange({ lane }: Track, direction: Direction): void {
    const { playhead, game } = this.#session;
    finish(lane.update(game.trace.history.segments));
    playhead.seek(direction, (from) => lane.changeFrom(from, direction));
  }

  stepMarker(direction: Direction): void {
    const tick = this.#session.moment.peek()?.tick ?? 0;
    const markers = this.markers.peek();
    const marker =
      direction < 0
        ? markers.findLast((one) => one.tick < tick)
        : markers.find((one) => one.tick > tick);
    if (marker !== undefined) this.goTo(marker);
  }

  goTo({ id, tick }: Marker): void {
    const { playhead } = this.#session;
    if (!playhead.goToEvent(id)) playhead.goToTick(tick);
  }

  dispose(): void {
    this.#lanes.dispose();
    this.#world.dispose();
    this.window.dispose();
  }

  #findRecent(): Range {
    const { history } = this.#session.game.trace;
    const { tick = 0, time = 0 } = this.#session.moment.value ?? {};
    let low = Math.min(tick, history.firstTick);
    for (let high = tick; low < high;) {
      const middle = Math.floor((low + high) / 2);
      if ((history.timeOf(middle) ?? -Infinity) < time - RECENT_SECONDS) low = middle + 1;
      else high = middle;
    }
    return { from: low, to: tick + 1 };
  }

  /** It stays the same array while the keys do, and each lane keeps what it has read. */
  #listTracks(): readonly Track[] {
    const [last, ...variables] = this.life.value?.boards ?? [];
    const known = new Map(this.#tracks.map((track) => [track.id, track]));
    const tracks = new Map<string, Track>();
    const add = (board: BoardInfo, key?: KeyInfo): void => {
      const id = key ? rowId(board.serial, key) : `${board.serial}`;
      const lane = (): Lane => (key ? new KeyLane(board.serial, key) : new DoingLane(board.serial));
      if (!tracks.has(id)) tracks.set(id, known.get(id) ?? { id, board, key, lane: lane() });
    };
    if (last?.role === 'agent') add(last);
    // The board at the playhead may have keys that a reload has since taken away.
    for (const board of [last, this.#session.board.value, ...variables]) {
      for (const key of board?.keys ?? []) add(board!, key);
    }
    const list = [...tracks.values()];
    const isSame = list.length === known.size && list.every((one, at) => one === this.#tracks[at]);
    return isSame ? this.#tracks : (this.#tracks = list);
  }
}
