import { ActionRun, type Agent, type SharedBlackboard, type Status } from 'boardsight';
import { keys, scripted, sense, SHARED, type Spec } from './tree-spec.ts';

export interface Setting {
  readonly agent: Agent;
  readonly squad: SharedBlackboard;
  readonly log: string[];
  tasksStarted: number;
}

/** The model: a tree of objects for each agent, with no observers, walked whole on every turn. */
export class Walker {
  state: 'idle' | 'running' | 'over' | 'doomed' = 'idle';
  readonly kids: Walker[];
  readonly spec: Spec;
  readonly name: string;
  readonly #setting: Setting;
  readonly #task: ActionRun | undefined;
  #cursor = 0;
  #held = false;
  #isBarred = false;
  #deadline = 0;

  constructor(spec: Spec, name: string, setting: Setting) {
    this.spec = spec;
    this.name = name;
    this.#setting = setting;
    const kids = spec.type === 'task' ? [] : spec.kids;
    this.kids = kids.map((kid, place) => new Walker(kid, `${name}.${place}`, setting));
    if (spec.type === 'task') {
      this.#task = new ActionRun(setting.agent, scripted(spec, name, setting.log));
    }
  }

  get all(): Walker[] {
    return [this, ...this.kids.flatMap((kid) => kid.all)];
  }

  takeTurn(delta: number): Status {
    if (this.state === 'running') {
      for (const node of this.all) {
        if (node.spec.type === 'service' && node.state === 'running' && node.#isDue) node.#sense();
      }
      this.#review(undefined);
    }
    return this.#tick(delta);
  }

  abort(): void {
    if (this.state !== 'running') return;
    this.#abortKids();
    this.#task?.abort();
    if (this.spec.type === 'cooldown') this.#schedule();
    this.state = 'over';
  }

  get #isDue(): boolean {
    return this.#setting.agent.ai.time >= this.#deadline;
  }

  get #isLive(): boolean {
    return this.state === 'running' || this.state === 'doomed';
  }

  #schedule(): void {
    if ('seconds' in this.spec) this.#deadline = this.#setting.agent.ai.time + this.spec.seconds;
  }

  #sense(): void {
    const { agent, log } = this.#setting;
    this.#schedule();
    if ('key' in this.spec) agent.board.set(keys[this.spec.key], sense(agent, this.name, log));
  }

  #holds(): boolean {
    if (this.spec.type !== 'when') return this.spec.type !== 'cooldown' || this.#isDue;
    const { agent, squad } = this.#setting;
    const isOn = (on: number) =>
      (on === SHARED ? squad.values : agent.board).getInt(keys[on % 3]) > 0;
    return this.spec.any ? this.spec.on.some(isOn) : this.spec.on.every(isOn);
  }

  #abortKids(): void {
    for (const kid of this.kids.toReversed()) kid.abort();
  }

  #forget(): void {
    for (const node of this.all) node.state = 'idle';
  }

  /** `retry` is there for a node of a branch that a running selector has left behind. */
  #review(retry: (() => void) | undefined): void {
    const { spec } = this;
    if (this.state === 'idle') return;
    const isRunning = this.state === 'running';
    let isDoomed = isRunning && spec.type === 'timeLimit' && this.#isDue;
    if (spec.type === 'when' && spec.aborts !== 'none' && this.#holds() !== this.#held) {
      this.#held = !this.#held;
      isDoomed = isRunning && !this.#held && spec.aborts !== 'lower';
      if (!isRunning && this.#held && spec.aborts !== 'self') retry?.();
    }
    if (spec.type === 'cooldown' && spec.aborts === 'lower' && this.#isBarred && this.#isDue) {
      this.#isBarred = false;
      retry?.();
    }
    if (isDoomed) {
      this.#abortKids();
      this.state = 'doomed';
    }
    for (const [place, kid] of this.kids.entries()) {
      const isLeftBehind = spec.type === 'selector' && place < this.#cursor;
      if (this.state !== 'running') kid.#review(retry);
      else kid.#review(isLeftBehind ? () => this.#goBackTo(place) : undefined);
    }
  }

  #goBackTo(place: number): void {
    if (this.kids[place].#foresee() === 'failed') return;
    this.#abortKids();
    for (const kid of this.kids.slice(place)) kid.#forget();
    this.#cursor = place;
  }

  #foresee(): Status {
    const { type } = this.spec;
    const ends = this.kids.map((kid) => kid.#foresee());
    if (type === 'selector') return ends.find((end) => end !== 'failed') ?? 'failed';
    if (type === 'sequence') return ends.find((end) => end !== 'succeeded') ?? 'succeeded';
    if (type === 'invert') return INVERTED[ends[0]];
    if (!['when', 'cooldown', 'timeLimit', 'subtree'].includes(type)) return 'running';
    return this.#holds() ? ends[0] : 'failed';
  }

  #tick(delta: number): Status {
    const isNew = !this.#isLive;
    if (isNew) {
      this.#forget();
      this.state = 'running';
      this.#cursor = 0;
    }
    const status = this.state === 'doomed' ? 'failed' : this.#work(isNew, delta);
    if (status !== 'running') this.state = 'over';
    return status;
  }

  #work(isNew: boolean, delta: number): Status {
    const { spec, kids } = this;
    const [kid] = kids;
    switch (spec.type) {
      case 'task':
        if (isNew) this.#setting.tasksStarted++;
        return this.#task!.tick(delta);
      case 'selector':
      case 'sequence': {
        const goOn = spec.type === 'selector' ? 'failed' : 'succeeded';
        for (; this.#cursor < kids.length; this.#cursor++) {
          const status = kids[this.#cursor].#tick(delta);
          if (status !== goOn) return status;
        }
        return goOn;
      }
      case 'randomSelector':
        return this.#tryAtRandom(delta);
      case 'parallel':
        return this.#tickAll(spec.policy, isNew, delta);
      case 'repeat':
        for (;;) {
          const beginsNow = !kid.#isLive;
          const status = kid.#tick(delta);
          if (status === 'running' || ++this.#cursor >= spec.times) return status;
          if (status === spec.until) return status;
          if (beginsNow) return 'running';
        }
      case 'cooldown': {
        this.#isBarred = isNew && !this.#isDue;
        if (this.#isBarred) return 'failed';
        const { tasksStarted } = this.#setting;
        const status = kid.#tick(delta);
        const didWork = !isNew || tasksStarted !== this.#setting.tasksStarted;
        if (status !== 'running' && didWork) this.#schedule();
        return status;
      }
      case 'when':
        if (isNew) this.#held = this.#holds();
        return isNew && !this.#held ? 'failed' : kid.#tick(delta);
      case 'invert':
        return INVERTED[kid.#tick(delta)];
      case 'service':
      case 'timeLimit':
      case 'subtree':
        if (isNew && spec.type === 'service') this.#sense();
        else if (isNew) this.#schedule();
        return kid.#tick(delta);
    }
  }

  #tryAtRandom(delta: number): Status {
    for (;;) {
      const untried = this.kids.filter(({ state }) => state === 'idle');
      const live = this.kids.find((kid) => kid.#isLive);
      if (live === undefined && untried.length === 0) return 'failed';
      const kid = live ?? untried[Math.floor(this.#setting.agent.random() * untried.length)];
      const status = kid.#tick(delta);
      if (status !== 'failed') return status;
    }
  }

  #tickAll(policy: string, isNew: boolean, delta: number): Status {
    for (const [place, kid] of this.kids.entries()) {
      if (!isNew && !kid.#isLive) continue;
      const status = kid.#tick(delta);
      if (status === 'running') continue;
      const decisive = {
        all: 'failed',
        any: 'succeeded',
        race: status,
        main: place === 0 && status,
      };
      if (status !== decisive[policy as keyof typeof decisive]) continue;
      this.#abortKids();
      return status;
    }
    if (this.kids.some((kid) => kid.#isLive)) return 'running';
    return policy === 'any' ? 'failed' : 'succeeded';
  }
}

const INVERTED = { running: 'running', succeeded: 'failed', failed: 'succeeded' } as const;
