import { describe, messageOf } from '../../values/describe.ts';
import type { Life } from './census.ts';
import type { Watchable } from './options.ts';
import { isHolder } from './place.ts';
import { WatchedAgent } from './watched-agent.ts';
import type { WatchedGame } from './watched-game.ts';
import type { WatchedKind } from './watched-kind.ts';

interface Sleeper {
  readonly ref: WeakRef<object>;
  readonly name: string | undefined;
}

/** The agents of one kind: who joins, who leaves, and who comes back from a pool. */
export class Flock {
  kind: WatchedKind;
  readonly #game: WatchedGame;
  /** The round in which `all` last listed each; 0 for one that was added. */
  readonly #members = new Map<WatchedAgent, number>();
  /** Objects that were added, but are not alive now. */
  readonly #sleepers = new Set<Sleeper>();
  readonly #sleeperOf = new WeakMap<object, Sleeper>();
  readonly #tracked = new Set<Life>();
  #round = 0;
  #born = 0;

  constructor(game: WatchedGame, kind: WatchedKind) {
    this.#game = game;
    this.kind = kind;
  }

  add(thing: Watchable, name: string | undefined, round = 0): void {
    const { census, ai } = this.#game;
    const { appearance, kind } = this.kind;
    this.forget(thing);
    const earlier = census.lifeOf(thing);
    // It was reused with no word of its end, so what it holds now is the newcomer's.
    if (earlier?.agent) this.#game.end(earlier, false);
    if (appearance.isAlive(thing) === false) {
      if (round === 0) this.#putToSleep(thing, name);
      return;
    }
    this.#game.noticeUp(thing, appearance);
    const life = census.keep(thing, appearance, name);
    life.fallbackName = `${kind.name}-${life.alias ?? ++this.#born}`;
    const agent = ai.add(life.entity, kind);
    const member = (life.agent = new WatchedAgent(life, this.kind, agent));
    if (this.#members.size === 0) this.kind.checkSpelling(thing);
    this.#members.set(member, round);
    this.#game.welcome(member);
  }

  track(life: Life): void {
    this.#tracked.add(life);
    this.#game.inspector.track(life.entity);
  }

  drop(member: WatchedAgent): void {
    this.#members.delete(member);
  }

  /** Stops waiting for an object to come back. */
  forget(thing: Watchable): boolean {
    return isHolder(thing) && this.#sleepers.delete(this.#sleeperOf.get(thing)!);
  }

  clear(): void {
    this.#sleepers.clear();
    for (const life of this.#tracked) if (!life.agent) this.#game.end(life, false);
    this.#tracked.clear();
    for (const { life } of this.#members.keys()) this.#game.end(life, false);
  }

  /** Comes before any kind is read, so that fields find the things that they name. */
  count(): void {
    for (const life of this.#tracked) {
      if (this.#game.census.exists(life.entity)) continue;
      this.#tracked.delete(life);
      this.#game.end(life, false);
    }
    for (const sleeper of this.#sleepers) {
      const thing = sleeper.ref.deref();
      if (thing === undefined) this.#sleepers.delete(sleeper);
      else if (this.kind.appearance.isAlive(thing) !== false) this.add(thing, sleeper.name);
    }
    const { all } = this.kind.options;
    if (all === undefined) return;
    const round = this.#round + 1;
    try {
      for (const thing of all()) this.#list(thing, round);
      this.#round = round;
    } catch (error) {
      this.kind.complaints.once('all', `all did not list the things: ${messageOf(error)}.`);
    }
  }

  read(): void {
    this.#members.forEach(this.#readMember);
  }

  readonly #readMember = (round: number, member: WatchedAgent): void => {
    const { life } = member;
    const { thing } = life;
    if (thing === undefined) return this.#game.end(life, false);
    const isListed = round === 0 || round >= this.#round;
    if (isListed && life.appearance.isAlive(thing) !== false) return member.read(thing);
    this.#retire(life, thing, round);
  };

  #retire(life: Life, thing: Watchable, round: number): void {
    // A dead entity's row of a store may be another's by now.
    this.#game.end(life, isHolder(thing));
    if (round === 0) this.#putToSleep(thing, life.name);
  }

  #list(thing: Watchable, round: number): void {
    // Pools and sparse arrays have holes.
    if (thing === undefined || thing === null) return;
    checkThing(thing, 'all');
    const member = this.#game.census.lifeOf(thing)?.agent;
    if (member === undefined) this.add(thing, undefined, round);
    else if (this.#members.get(member)) this.#members.set(member, round);
  }

  #putToSleep(thing: Watchable, name: string | undefined): void {
    if (!isHolder(thing)) return;
    const sleeper = { ref: new WeakRef(thing), name };
    this.#sleepers.add(sleeper);
    this.#sleeperOf.set(thing, sleeper);
  }
}

export function checkThing(thing: Watchable, caller: string): void {
  if (!isHolder(thing) && !Number.isInteger(thing)) {
    throw new TypeError(`${caller} is for objects and entities' numbers, not ${describe(thing)}.`);
  }
}
