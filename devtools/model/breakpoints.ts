import { effect, signal, untracked, type Signal } from '@preact/signals';
import * as v from 'valibot';
import type { LinkMessage } from '../../runtime/protocol/link.ts';
import { MAX_BREAKPOINTS, type Hit } from '../../runtime/protocol/messages.ts';
import type { BoardInfo } from '../../runtime/protocol/world-view.ts';
import type { Game } from './game.ts';
import { RememberedList } from './remembered.ts';
import type { Memory } from './memory.ts';

const entrySchema = v.object({
  id: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  condition: v.string(),
  /** Null for any agent. The name is only for showing. */
  agent: v.nullable(v.object({ entity: v.pipe(v.number(), v.integer()), name: v.string() })),
  effect: v.picklist(['game', 'agent', 'debugger']),
  enabled: v.boolean(),
});

export type BreakpointEntry = v.InferOutput<typeof entrySchema>;

/** A breakpoint as it is being written. With an id, it replaces that one. */
export type BreakpointDraft = Omit<BreakpointEntry, 'id' | 'enabled'> & { readonly id?: number };

export const EMPTY_DRAFT: BreakpointDraft = { condition: '', agent: null, effect: 'game' };

export interface Stop extends Hit {
  readonly entry: BreakpointEntry;
}

/** One game's breakpoints. They are in force while it is on show, and again after a reload. */
export class Breakpoints {
  /** The one being written. The list of breakpoints is on show while there is one. */
  readonly draft: Signal<BreakpointDraft | undefined> = signal();
  /** The last hit, until what it held is let go or it is dismissed. */
  readonly stop: Signal<Stop | undefined> = signal();
  /** How often each was hit in this run, by id. */
  readonly hits: Signal<ReadonlyMap<number, number>> = signal(new Map());
  /** Why the game would not take the list. */
  readonly refusal: Signal<string | undefined> = signal();
  readonly #game: Game;
  readonly #entries: RememberedList<BreakpointEntry>;
  /** The serial of an agent that was hit. The trace that has it may come after the hit does. */
  readonly #unshown: Signal<number | undefined> = signal();
  readonly #stops: (() => void)[];

  constructor(game: Game, memory: Memory, show: (agent: BoardInfo) => void) {
    this.#game = game;
    this.#entries = new RememberedList(memory, game, 'breakpoints', entrySchema);
    this.#stops = [
      game.onMessage((message) => this.#hear(message)),
      effect(() => {
        const serial = this.#unshown.value;
        const agent = serial === undefined ? undefined : game.trace.latest.value?.board(serial);
        if (agent === undefined) return;
        this.#unshown.value = undefined;
        untracked(() => show(agent));
      }),
    ];
    if (this.all.length > 0 && !game.readOnly) void this.#send();
  }

  get all(): readonly BreakpointEntry[] {
    return this.#entries.value;
  }

  /** Adds or replaces one, switched on. Returns why not, if it cannot. */
  put(draft: BreakpointDraft): string | undefined {
    const { all } = this;
    const condition = draft.condition.trim();
    const isSame = (other: BreakpointEntry): boolean =>
      other.condition === condition &&
      other.effect === draft.effect &&
      other.agent?.entity === draft.agent?.entity;
    const old = all.find(({ id }) => id === draft.id) ?? all.find(isSame);
    if (old === undefined && all.length >= MAX_BREAKPOINTS) {
      return `A game can have ${MAX_BREAKPOINTS} breakpoints. Remove one first.`;
    }
    const id = old?.id ?? Math.max(0, ...all.map((other) => other.id)) + 1;
    const entry = { ...draft, condition, id, enabled: true };
    this.hits.value = new Map(this.hits.peek()).set(id, 0);
    this.#replace(old ? all.map((other) => (other === old ? entry : other)) : [...all, entry]);
    return undefined;
  }

  enable(id: number, enabled: boolean): void {
    this.#replace(this.all.map((entry) => (entry.id === id ? { ...entry, enabled } : entry)));
  }

  remove(id: number): void {
    this.#replace(this.all.filter((entry) => entry.id !== id));
  }

  dispose(): void {
    for (const stop of this.#stops) stop();
    // A hit on a game that is out of sight would look like a hang.
    if (this.all.length > 0) void this.#game.setBreakpoints([]);
  }

  #replace(entries: readonly BreakpointEntry[]): void {
    this.#entries.value = entries;
    void this.#send();
  }

  async #send(): Promise<void> {
    const list = this.all
      .filter(({ enabled }) => enabled)
      .map(({ id, condition, agent, effect }) => ({
        id,
        condition,
        effect,
        entity: agent?.entity ?? null,
      }));
    const refusal = await this.#game.setBreakpoints(list);
    this.refusal.value = this.#game.ended.peek() ? undefined : refusal;
  }

  #hear(message: LinkMessage): void {
    const stop = this.stop.peek();
    if (message.type === 'hit') {
      this.#take(message);
    } else if (message.type === 'status' && stop?.entry.effect === 'game') {
      if (!message.paused) this.stop.value = undefined;
    } else if (message.type === 'marks' && stop?.entry.effect === 'agent') {
      if (!message.held.includes(stop.serial)) this.stop.value = undefined;
    }
  }

  #take(hit: Hit): void {
    const entry = this.all.find(({ id }) => id === hit.id);
    if (entry === undefined) return;
    const hits = this.hits.peek();
    this.hits.value = new Map(hits).set(hit.id, (hits.get(hit.id) ?? 0) + 1);
    // The game runs on past a held agent, and later ones must not pull the user away from the first.
    const standing = this.stop.peek()?.entry.effect;
    if (entry.effect === 'agent' && (standing === 'agent' || standing === 'game')) return;
    this.stop.value = { ...hit, entry };
    this.#unshown.value = hit.serial;
  }
}
