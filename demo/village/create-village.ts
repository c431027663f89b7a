import {
  AiSystem,
  declarations,
  roundRobin,
  vector3,
  type Governor,
  type Vector3,
} from 'boardsight';
import { Census } from './census.ts';
import { makeKinds, type Kinds } from './kinds/kinds.ts';
import type { Bug } from './world/bugs.ts';
import { clockAt } from './world/day.ts';
import type { Hamlet } from './world/hamlet.ts';
import { Land } from './world/land.ts';
import { nearestWalkable } from './world/nav-mesh.ts';
import { Player } from './world/player.ts';
import type { Watch } from './world/watch.ts';

export interface VillageOptions {
  /** A whole number. The same seed and the same steps give the same village. */
  readonly seed?: number;
  /** How many agents there are: villagers, guards, smiths and wolves. */
  readonly population?: number;
  /** The bugs to plant from the start. */
  readonly bugs?: readonly Bug[];
}

/** The length of a step, unless it is given another. */
export const STEP_SECONDS = 1 / 60;

/** Turns are shared out beyond this many agents. */
export const DEFAULT_BUDGET = 256;

/** A round robin that keeps nobody waiting for more than half a second. */
export function takingTurns(budget: number): Governor {
  return roundRobin({ budget, maxInterval: 30 });
}

/** The whole simulation. It needs no page, and draws nothing. */
export class Village {
  readonly land = new Land();
  readonly watch: Watch = this.land.watch;
  /** Add a bug to plant it, and delete it to mend it. */
  readonly bugs: Set<Bug> = this.land.bugs;
  readonly ai: AiSystem;
  readonly player: Player;
  readonly #census: Census;
  #kinds: Kinds;

  constructor({ seed = 7, population = 24, bugs = [] }: VillageOptions) {
    for (const bug of bugs) this.bugs.add(bug);
    this.ai = new AiSystem({
      world: this.land,
      seed,
      governor: takingTurns(DEFAULT_BUDGET),
      // The planted error comes on every tick, and would drown the console. The trace has it.
      onError: (error) => {
        if (!this.bugs.has('error')) throw error;
      },
    });
    this.ai.share(this.watch);
    this.#kinds = makeKinds(this.land);
    this.#census = new Census(this.ai, this.land);
    this.setPopulation(population);
    this.player = new Player(this.ai, this.land);
  }

  /** The time of day, from 0 to 1. */
  get clock(): number {
    return clockAt(this.ai.time);
  }

  get hamlets(): readonly Hamlet[] {
    return this.#census.hamlets;
  }

  setPopulation(population: number): void {
    this.#census.resize(population, this.#kinds);
  }

  /** Throws meat to a place, for the wolf of its hamlet. False in the wild, where no wolf lives. */
  lure(place: Vector3): boolean {
    const hamlet = this.land.hamletAt(place);
    const ground = vector3();
    if (hamlet === undefined || !nearestWalkable(hamlet, place, ground)) return false;
    hamlet.meat = ground;
    this.ai.note('Threw meat for the wolf');
    return true;
  }

  /** False, with nothing moved, while the debugger holds the village. */
  step(seconds = STEP_SECONDS): boolean {
    if (!this.ai.step(seconds)) return false;
    this.player.step();
    this.#census.replant();
    this.land.step(seconds);
    return true;
  }

  /** Puts new kinds in place of the running ones. If making them throws, nothing changes. */
  reload(make: typeof makeKinds): void {
    this.#kinds = make(this.land);
    for (const kind of Object.values(this.#kinds)) this.ai.reload(kind);
  }
}

/** Makes a village. Under Vite's dev server, it takes on every edit below `kinds/` as it runs. */
export function createVillage(options: VillageOptions = {}): Village {
  const village = new Village(options);
  let newest = makeKinds;
  // An edit to any module that kinds.ts imports arrives here too. A syntax error gives no module.
  import.meta.hot?.accept('./kinds/kinds.ts', (edited) => {
    if (!edited) return;
    newest = edited.makeKinds as typeof makeKinds;
    village.reload(newest);
  });
  // A module that nothing imports any more never runs again, so it cannot evict its old self.
  import.meta.hot?.on('vite:beforePrune', ({ paths }) => {
    const evicted = paths.filter((path) => declarations.evict(new URL(path, location.href).href));
    if (evicted.length > 0) village.reload(newest);
  });
  return village;
}
