// A guard's tree of 17 nodes, which every contender builds in its own terms:
//
//   selector
//     when hurt:      sequence(flee, rest)
//     when a target:  selector(when in reach: attack, chase)
//     when a noise:   sequence(investigate, look around)
//     sequence(patrol, stand)
//
// Every condition aborts both its own branch and lower ones.

/** How many turns each task takes. */
export const TASKS = {
  flee: 20,
  rest: 30,
  attack: 12,
  chase: 45,
  investigate: 40,
  lookAround: 15,
  patrol: 60,
  stand: 25,
} as const;

export type TaskName = keyof typeof TASKS;

export const TASK_NAMES = Object.keys(TASKS) as TaskName[];

/** What the game knows of a guard. The peers read it as it is, which is their fastest way. */
export class Guard {
  readonly id: number;
  health = 100;
  target: number | null = null;
  distance = 10;
  noise = false;
  /** The turns that its running task has had. */
  turns = 0;

  constructor(id: number) {
    this.id = id;
  }
}

/** One guard in this many gets news on each step: about once a second. */
const NEWS_EVERY = 50;

/** The guards, the news that reaches them, and a sum of all that they did. */
export class Watch {
  readonly guards: Guard[];
  sum = 0;
  /** How many turns tasks have had, modulo a large number. */
  work = 0;
  #steps = 0;
  #bits = 1;

  constructor(agents: number) {
    this.guards = Array.from({ length: agents }, (_, id) => new Guard(id));
  }

  /** Changes what some guards know, and calls back for each. */
  spreadNews(told?: (guard: Guard) => void): void {
    const { guards } = this;
    for (let id = this.#steps++ % NEWS_EVERY; id < guards.length; id += NEWS_EVERY) {
      this.#bits = (this.#bits * 75 + 74) % 65_537;
      const bits = this.#bits;
      const guard = guards[id];
      guard.health = (bits & 7) === 0 ? 20 : 100;
      guard.target = ((bits >> 3) & 3) === 0 ? bits : null;
      guard.distance = (bits >> 5) & 7;
      guard.noise = ((bits >> 8) & 3) === 0;
      told?.(guard);
    }
  }

  /** Counts a task's turn. The sum depends on who did what, how far in, and in which order. */
  did(id: number, task: number, turns: number): void {
    this.sum = (Math.imul(this.sum, 31) + id + task * 1009 + turns) & 0xfff_ffff;
    this.work = (this.work + 1) & 0xfff_ffff;
  }
}
