import type { AiSystem } from '../../agents/ai-system.ts';
import type { Channel } from '../../protocol/channel.ts';
import type { ProgressOptions } from '../../protocol/recording-pace.ts';
import { checkOptions } from '../../values/checks.ts';
import type { Entity } from '../../values/value-type.ts';
import type { Inspector } from '../inspector.ts';
import { LiveHistory, type RecordOptions } from '../record.ts';
import { Appearance } from './appearance.ts';
import { Census } from './census.ts';
import { Complaints } from './complaints.ts';
import { checkThing, Flock } from './flock.ts';
import { LOOKS, OPTIONS, type Looks, type Watchable, type WatchOptions } from './options.ts';
import { WatchedGame } from './watched-game.ts';
import { WatchedKind } from './watched-kind.ts';

interface Named {
  /** What the debugger calls it. */
  readonly name?: string;
}

/** By the game's name, and then by kind. */
const games = new Map<string, { game: WatchedGame; watchers: Map<string, Watcher> }>();

/**
 * Shows the game's own objects in the debugger. Calls with one `name` share a game. A second call
 * for a kind, as after a scene's restart, ends its agents, keeps their past and gives the same watcher.
 */
export function watch<Thing extends Watchable = Watchable>(
  options: WatchOptions<Thing>,
): Watcher<Thing> {
  checkOptions(options, 'watch', OPTIONS);
  const given = options as WatchOptions<Watchable>;
  const { name = 'game' } = given;
  const known = games.get(name);
  const census = known?.game.census ?? new Census();
  const kind = new WatchedKind(given, census);
  known?.game.configure(given);
  const { game, watchers } = known ?? {
    game: new WatchedGame(census, given),
    watchers: new Map<string, Watcher>(),
  };
  games.set(name, { game, watchers });

  // The closure below outlives these options, which may hold a whole scene.
  const kindName = kind.kind.name;
  let watcher = watchers.get(kindName);
  watcher?.restart(kind);
  watcher ??= new Watcher(game, kind, () => {
    watchers.delete(kindName);
    if (watchers.size === 0) games.delete(name);
  });
  watchers.set(kindName, watcher);
  return watcher as Watcher<Thing>;
}

/** Watches one kind of the game's things. Overlays and panels take it as they take an inspector. */
export class Watcher<Thing extends Watchable = Watchable> {
  /** The system that holds the boards, for `note` and `tick`. */
  readonly ai: AiSystem;
  readonly #game: WatchedGame;
  readonly #flock: Flock;
  readonly #onDispose: () => void;

  /** @internal */
  constructor(game: WatchedGame, kind: WatchedKind, onDispose: () => void) {
    this.ai = game.ai;
    this.#game = game;
    this.#flock = new Flock(game, kind);
    this.#onDispose = onDispose;
    game.flocks.add(this.#flock);
  }

  get inspector(): Inspector {
    return this.#game.inspector;
  }

  /** Makes a thing an agent, and gives it back. One that is added again is a new agent. */
  add<Added extends Thing>(thing: Added, options: Named = {}): Added {
    checkThing(thing, 'add');
    checkOptions(options, 'add', ['name']);
    if (this.#isLive) this.#flock.add(thing, options.name);
    return thing;
  }

  /** Says that a thing is gone, be it an agent or only named by a field. False if it was unknown. */
  remove(thing: Watchable): boolean {
    const wasAsleep = this.#flock.forget(thing);
    const life = this.#game.census.lifeOf(thing);
    if (life === undefined || life.isOver) return wasAsleep;
    this.#game.end(life, true);
    return true;
  }

  /** Ends all of this kind's agents, and what it tracks. Their past stays. */
  clear(): void {
    this.#game.read();
    this.#flock.clear();
  }

  /** Shows a thing that is no agent, such as the player. By default it is read as the agents are. */
  track<Other extends Watchable>(thing: Other, options: Named & Looks<Other> = {}): void {
    checkThing(thing, 'track');
    checkOptions(options, 'track', ['name', ...LOOKS]);
    const { census } = this.#game;
    if (!this.#isLive || census.lifeOf(thing)?.agent) return;
    const { appearance, options: ofKind } = this.#flock.kind;
    const inherited = typeof thing === 'number' ? ofKind : { id: ofKind.id };
    const looks = { ...inherited, ...options } as Looks<Watchable>;
    const own = LOOKS.some((one) => one in options)
      ? new Appearance(looks, options.name ?? 'a tracked thing', new Complaints())
      : appearance.guess(typeof thing === 'number');
    this.#flock.track(census.keep(thing, own, options.name));
  }

  /**
   * Call it once a frame, before the game's update, and skip that update if it gives false: the
   * debugger holds the game. It steps every kind of the game. With no delta, it reads the clock.
   */
  step(delta?: number): boolean {
    return !this.#isLive || this.#game.step(delta, this.#flock.kind.options.unit);
  }

  /** True while the debugger holds this agent alone. Skip its update then. */
  isHeld(thing: Thing): boolean {
    return this.#game.census.lifeOf(thing)?.agent?.agent.held ?? false;
  }

  /** Reads a thing at once, so that stacks and breakpoints show the code that changed it. */
  changed(thing: Thing): void {
    this.#game.census.lifeOf(thing)?.agent?.readNow();
  }

  /** Runs game code under a name, which the debugger shows as the writer of what it changes. */
  writingAs<Result>(name: string, code: () => Result): Result {
    this.#game.read();
    return this.ai.writingAs(name, () => {
      try {
        return code();
      } finally {
        this.#game.read();
      }
    });
  }

  /** The entity by which a history knows a thing's latest life. */
  idOf(thing: Watchable): Entity {
    if (!this.#game.census.lifeOf(thing)) this.#game.read();
    const life = this.#game.census.lifeOf(thing);
    if (life === undefined) throw new Error('idOf was given a thing that was never watched.');
    return life.entity;
  }

  /** Records from now on, and drops nothing. It is for tests. */
  record(options: RecordOptions = {}): LiveHistory {
    checkOptions(options, 'record', ['findings']);
    return new WatchedHistory(this.#game, options);
  }

  /** A channel for one reader in this thread. */
  open(): Channel {
    return this.inspector.open();
  }

  /** Serves a channel, as an inspector does. */
  connect(...channel: Parameters<Inspector['connect']>): () => void {
    return this.inspector.connect(...channel);
  }

  /** The bytes of a `.boardsight` file with all of the past that is kept. */
  save(options?: ProgressOptions): Promise<Uint8Array<ArrayBuffer>> {
    this.#game.read();
    return this.inspector.save(options);
  }

  /** Leaves every thing as it was. The game's past goes with its last watcher. */
  dispose(): void {
    if (!this.#isLive) return;
    const { flocks } = this.#game;
    this.clear();
    if (flocks.size === 1) this.inspector.dispose();
    flocks.delete(this.#flock);
    this.#onDispose();
  }

  /** @internal */
  restart(kind: WatchedKind): void {
    this.#flock.clear();
    this.#game.census.replace(this.#flock.kind.appearance, kind.appearance);
    this.#flock.kind = kind;
    this.ai.note(`"${kind.kind.name}" is watched anew`);
  }

  get #isLive(): boolean {
    return this.#game.flocks.has(this.#flock);
  }
}

/** Includes what the game has changed since the last step. */
class WatchedHistory extends LiveHistory {
  readonly #game: WatchedGame;

  constructor(game: WatchedGame, options: RecordOptions) {
    game.read();
    super(game.ai, options);
    this.#game = game;
  }

  protected override catchUp(): void {
    this.#game.read();
    super.catchUp();
  }
}
