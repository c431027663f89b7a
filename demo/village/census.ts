import type { Agent, AiSystem, Blackboard, Key, Observer, Vector3 } from 'boardsight';
import type { Kinds } from './kinds/kinds.ts';
import { Body, distance } from './world/body.ts';
import { hamletsFromTheMiddle, type Hamlet } from './world/hamlet.ts';
import type { Land } from './world/land.ts';
import { nearestWalkable } from './world/nav-mesh.ts';
import { APPLE_TREES, DEN, ROUND, SMITHY } from './world/plan.ts';
import { seededRandom } from './world/seeded-random.ts';
import { watchKeys } from './world/watch.ts';

export const MAX_POPULATION = 10_000;
const AGENTS_IN_A_HAMLET = 24;
/** How far an alarm calls guards from, in metres. */
const ALARM_REACH = 30;

const VILLAGERS = (
  'Ilse Bram Odile Tam Wren Anselm Greta Pim Marit Joss ' +
  'Liesl Corin Edda Rufus Nell Otto Sanne Hob Tilda Emeric'
).split(' ');

/** Who lives in the village. It grows by whole hamlets, so that it is never more crowded. */
export class Census {
  readonly #ai: AiSystem;
  readonly #land: Land;
  readonly #sites = hamletsFromTheMiddle(Math.ceil(MAX_POPULATION / AGENTS_IN_A_HAMLET));
  readonly #orchards: Body[][] = [];
  readonly #residents: { body: Body; listener: Observer | undefined }[] = [];
  #lastAgent = 0;
  #lastTree = 0;

  constructor(ai: AiSystem, land: Land) {
    this.#ai = ai;
    this.#land = land;
  }

  /** The settled hamlets, oldest first. */
  get hamlets(): readonly Hamlet[] {
    return this.#sites.slice(0, this.#orchards.length);
  }

  /** Moves agents in, or the latest arrivals out, until there are this many. */
  resize(population: number, kinds: Kinds): void {
    if (!Number.isInteger(population) || population < 0 || population > MAX_POPULATION) {
      throw new RangeError(
        `The population is a whole number from 0 to ${MAX_POPULATION}, not ${population}.`,
      );
    }
    const hamlets = Math.max(1, Math.ceil(population / AGENTS_IN_A_HAMLET));
    this.#ai.writingAs('census', () => {
      while (this.#orchards.length < hamlets) this.#found();
      while (this.#residents.length < population) this.#moveIn(kinds);
      while (this.#residents.length > population) this.#moveOut();
      while (this.#orchards.length > hamlets) this.#abandon();
      for (const { board } of this.#ai.agents) this.#forgetTheGone(board);
      this.#land.watch.write((board) => this.#forgetTheGone(board));
    });
  }

  /** A tree that was picked bare makes way for a new one, as resources in games tend to. */
  replant(): void {
    for (const orchard of this.#orchards) {
      for (let index = 0; index < orchard.length; index++) {
        const tree = orchard[index];
        if (tree.apples >= 1) continue;
        this.#land.remove(tree);
        orchard[index] = this.#plant(tree.hamlet, tree.position, 1);
      }
    }
  }

  #found(): void {
    const hamlet = this.#sites[this.#orchards.length];
    this.#land.settle(hamlet);
    this.#orchards.push(
      APPLE_TREES.map((spot, index) => this.#plant(hamlet, hamlet.place(spot), 3 + (index % 4))),
    );
  }

  #plant(hamlet: Hamlet, position: Vector3, apples: number): Body {
    const number = ++this.#lastTree;
    const tree = new Body(-number, 'apple tree', `tree-${number}`, hamlet, position);
    tree.apples = apples;
    return this.#land.add(tree);
  }

  #abandon(): void {
    for (const tree of this.#orchards.pop()!) this.#land.remove(tree);
    this.#land.abandon(this.#sites[this.#orchards.length]);
  }

  #moveIn(kinds: Kinds): void {
    const entity = ++this.#lastAgent;
    const random = seededRandom(this.#ai.seed, entity);
    const site = Math.floor(this.#residents.length / AGENTS_IN_A_HAMLET);
    const seat = this.#residents.length % AGENTS_IN_A_HAMLET;
    const hamlet = this.#sites[site];
    const species = speciesOf(seat);
    const { name, start } = {
      villager: {
        name: villagerName(seat, site),
        start: { x: (random() - 0.5) * 36, z: (random() - 0.5) * 24 },
      },
      guard: { name: `guard-${site * 3 + Math.ceil(seat / 8)}`, start: ROUND[seat % 7] },
      smith: { name: villagerName(seat, site), start: { x: SMITHY.x, z: SMITHY.z + 4 } },
      wolf: { name: `wolf-${site + 1}`, start: DEN },
    }[species];

    const body = this.#land.add(new Body(entity, species, name, hamlet, hamlet.place(start)));
    nearestWalkable(hamlet, body.position, body.position);
    body.hunger = random() * 0.6;
    body.fatigue = random() * 0.5;
    const agent = this.#ai.add(entity, kinds[species]);
    kinds[species].welcome(agent, seat);
    this.#noteFrights(agent, body);
    this.#residents.push({ body, listener: species === 'guard' ? this.#listen(body) : undefined });
  }

  #moveOut(): void {
    const { body, listener } = this.#residents.pop()!;
    this.#land.watch.values.removeObserver(listener);
    this.#ai.remove(body.entity);
    this.#land.remove(body);
  }

  // Observers outlive a hot reload, so they are made here, outside the code that is reloaded.

  #noteFrights({ ai, board }: Agent, body: Body): void {
    const threat = board.layout.find('threat');
    if (threat === undefined) return;
    const startle = (observed: Blackboard, key: Key): void => {
      if (!observed.isSet(key)) return;
      body.startledAt = ai.time;
      // The mistake: the observer stops the work itself, and nothing knows to start it again.
      if (this.#land.bugs.has('observer-wrote')) observed.clear(observed.layout.key('job'));
    };
    board.addObserver(threat, startle, 'startle');
  }

  #listen(guard: Body): Observer {
    const listen = (watch: Blackboard): void => {
      const place = watch.get(watchKeys.alarmAt);
      if (place === undefined || distance(place, guard.position) > ALARM_REACH) return;
      if (!guard.hamlet.holds(place) || watch.get(watchKeys.raisedBy) === guard.entity) return;
      Object.assign(guard.summons.position, place);
      guard.summons.time = guard.startledAt = this.#ai.time;
    };
    return this.#land.watch.values.addObserver(watchKeys.alarms, listen, `call ${guard.name}`);
  }

  /** An agent that thinks seldom would otherwise go on naming those who have left. */
  #forgetTheGone(board: Blackboard): void {
    for (const key of board.layout.list) {
      const value = key.type === 'entity' ? board.get(key) : undefined;
      if (typeof value === 'number' && !this.#land.exists(value)) board.clear(key);
    }
  }
}

function speciesOf(seat: number): keyof Kinds {
  if (seat === 2) return 'wolf';
  if (seat === AGENTS_IN_A_HAMLET - 1) return 'smith';
  return seat % 8 === 1 ? 'guard' : 'villager';
}

function villagerName(seat: number, site: number): string {
  const others = Math.ceil((seat - 1) / 8) + (seat > 2 ? 1 : 0);
  const name = VILLAGERS[seat - Math.max(0, others)];
  return site === 0 ? name : `${name} ${site + 1}`;
}
