import { buildScene, type Scene } from '../protocol/scene.ts';
import { compileCondition, type Condition } from '../query/condition.ts';
import { LiveFindings } from './live-findings.ts';
import { LiveView } from './live-view.ts';
import type { Recorder } from './recorder.ts';

/** A reader that shows the past, and so must supply the details that overlays ask for. */
export interface Shower {
  wanted(serials: number[]): void;
}

/** Decides what overlays see: the live world, or the past that a panel shows. */
export class Stage {
  readonly #recorder: Recorder;
  readonly #view: LiveView;
  #past: { readonly scene: Scene; readonly by: Shower } | undefined;
  #highlight: { readonly condition: Condition; readonly by: object } | undefined;
  #findings: LiveFindings | undefined;
  readonly #wantingFindings = new Set<object>();
  #lastWanted = '';

  constructor(recorder: Recorder) {
    this.#recorder = recorder;
    this.#view = new LiveView(recorder);
  }

  look(reader: object, serials: number[], withFindings: boolean): Scene {
    this.#wantFindings(reader, withFindings);
    if (this.#past !== undefined) this.#askFor(serials, this.#past.by);
    return this.#past === undefined
      ? this.#liveScene(serials, withFindings)
      : this.#pastScene(this.#past.scene);
  }

  show(scene: Scene | null, by: Shower): void {
    if (by !== this.#past?.by) this.#lastWanted = '';
    if (scene !== null) this.#past = { scene, by };
    else if (this.#past?.by === by) this.#past = undefined;
  }

  highlight(text: string | null, by: object): void {
    if (this.#highlight?.by === by) this.#highlight = undefined;
    try {
      if (text !== null) this.#highlight = { condition: compileCondition(text), by };
    } catch {
      // The panel shows a condition's errors itself. One that is not valid highlights nobody.
    }
  }

  release(reader: Shower): void {
    this.show(null, reader);
    this.highlight(null, reader);
    this.#wantFindings(reader, false);
  }

  #liveScene(serials: number[], withFindings: boolean): Scene {
    const view = this.#view;
    const condition = this.#highlight?.condition;
    const matches = condition && {
      condition: condition.text,
      serials: view.agents
        .filter((agent) => condition.test(view, agent))
        .map(({ serial }) => serial),
    };
    const findings = withFindings ? this.#findings?.current() : undefined;
    return { ...buildScene(view, serials), matches, findings };
  }

  #pastScene(scene: Scene): Scene {
    const { tick, time } = this.#view;
    return { ...scene, past: { trails: [], ...scene.past, liveTick: tick, liveTime: time } };
  }

  #askFor(serials: number[], shower: Shower): void {
    const wanted = serials.toSorted((one, other) => one - other).join();
    if (wanted === this.#lastWanted) return;
    this.#lastWanted = wanted;
    shower.wanted(serials);
  }

  #wantFindings(reader: object, wants: boolean): void {
    if (wants) this.#wantingFindings.add(reader);
    else this.#wantingFindings.delete(reader);
    if (this.#wantingFindings.size > 0) this.#findings ??= new LiveFindings(this.#recorder);
    else this.#findings = undefined;
  }
}
