import {
  computed,
  effect,
  signal,
  untracked,
  type ReadonlySignal,
  type Signal,
} from '@preact/signals';
import * as v from 'valibot';
import { FindingScanner } from '../../runtime/history/findings/finding-scanner.ts';
import type { Finding } from '../../runtime/history/findings/finding.ts';
import { groupFindings, type FindingGroup } from '../../runtime/history/findings/group-findings.ts';
import { findingsAt } from '../../runtime/history/findings-at.ts';
import type { SceneFinding } from '../../runtime/protocol/scene.ts';
import type { Game } from './game.ts';
import { Job } from './job.ts';
import { RememberedList } from './remembered.ts';
import type { Memory } from './memory.ts';

type Symptom = Pick<Finding, 'kind' | 'key' | 'about'>;

const BUSY_REST_MS = 100;

const nameOf = ({ kind, key, about }: Symptom): string => JSON.stringify([kind, key, about]);

/** The findings of one game, kept up with its trace a slice at a time. */
export class Findings {
  /** Those that are not muted, earliest first. */
  readonly all: ReadonlySignal<readonly Finding[]>;
  /** The same, with one row for each symptom. */
  readonly groups: ReadonlySignal<readonly FindingGroup[]>;
  /** The rows that the user has muted in the panel. */
  readonly muted: ReadonlySignal<readonly FindingGroup[]>;
  /** From 0 to 1 while a scan takes more than one slice. */
  readonly progress: ReadonlySignal<number | undefined>;
  /** Why the scan stopped for good. */
  readonly error: ReadonlySignal<string | undefined>;
  /** False until the first scan has ended. */
  readonly hasScanned: Signal<boolean> = signal(false);
  /** The ids of the rows that are expanded, which stay so during a visit to Why. */
  readonly opened: Signal<readonly string[]> = signal<readonly string[]>([]);
  readonly #scanner = new FindingScanner();
  readonly #found = signal<readonly Finding[]>([]);
  readonly #mutes: RememberedList<string>;
  readonly #job = signal<Job<void>>();
  readonly #stop: () => void;

  constructor(game: Game, memory: Memory) {
    this.#mutes = new RememberedList(memory, game, 'muted', v.string());
    const whose = (isMuted: boolean): readonly Finding[] => {
      const mutes = this.#mutes.value;
      const found = this.#found.value;
      if (mutes.length === 0) return isMuted ? [] : found;
      return found.filter((finding) => mutes.includes(nameOf(finding)) === isMuted);
    };
    this.all = computed(() => whose(false));
    this.groups = computed(() => groupFindings(this.all.value));
    this.muted = computed(() => groupFindings(whose(true)));
    this.error = computed(() => this.#job.value?.error.value);
    this.progress = computed(() => {
      const job = this.#job.value;
      return job?.state.value === 'running' ? job.progress.value : undefined;
    });

    const publish = (): void => {
      this.#found.value = this.#scanner.findings;
      this.hasScanned.value = true;
    };
    // A scan can catch up later, but what the game has dropped by then is a gap for good.
    const rest = (): number => (game.trace.isBusy ? BUSY_REST_MS : 0);
    let scannedTo: number | undefined;
    this.#stop = effect(() => {
      const end = game.trace.latest.value?.end;
      const state = this.#job.value?.state.value ?? 'done';
      if (end === scannedTo || state !== 'done') return;
      scannedTo = end;
      untracked(() => {
        const scan = this.#scanner.advance(game.trace.history.segments);
        this.#job.value = new Job(scan, publish, rest);
      });
    });
  }

  /** How many old findings were let go because there were too many like them. */
  get omitted(): number {
    return this.#scanner.omitted;
  }

  /** Those that go on at a tick, or ended a moment before it. */
  at(tick: number): SceneFinding[] {
    return findingsAt(this.all.value, tick);
  }

  /** A mute outlives a reload of the game. */
  mute(symptom: Symptom, isMuted: boolean): void {
    const others = this.#mutes.value.filter((name) => name !== nameOf(symptom));
    this.#mutes.value = isMuted ? [...others, nameOf(symptom)] : others;
  }

  dispose(): void {
    this.#stop();
    this.#job.peek()?.cancel();
  }
}
