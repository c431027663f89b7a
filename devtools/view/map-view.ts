import { signal, type Signal } from '@preact/signals';
import { findingsBanner, layBanners, matchesBanner } from '../../overlay/frame/banners.ts';
import { positionOf } from '../../overlay/frame/cast.ts';
import { Composer } from '../../overlay/frame/composer.ts';
import { UNRESTRAINED, type Layer } from '../../overlay/frame/stage.ts';
import { ringOf } from '../../overlay/layers/agents-layer.ts';
import { findingsLayer } from '../../overlay/layers/findings-layer.ts';
import { LAYERS, type LayerName } from '../../overlay/layers/layers.ts';
import { PALETTE } from '../../overlay/shapes/palette.ts';
import type { Point, Size } from '../../overlay/shapes/rect.ts';
import type { Shape } from '../../overlay/shapes/shape.ts';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import type { Scene } from '../../runtime/protocol/scene.ts';
import { MapCamera } from '../model/map-camera.ts';
import { sceneOf } from '../model/projector.ts';
import type { Session } from '../model/session.ts';
import { toggled } from '../model/toggled.ts';
import { gridShapes, scaleOf } from './map-grid.ts';

/** How far from an agent a click still picks it, in pixels. */
const REACH = 20;

/** With no game underneath, only a name tells one agent from another. */
const namesLayer: Layer = {
  name: 'names',
  title: 'Names',
  draw({ scene, cast, featured, labels, marks }) {
    for (const { agent, at, selected } of featured) {
      if (!at) continue;
      marks.push(ringOf(at, selected));
      labels.unshift({
        text: [agent.name, agent.doing ?? []].flat().join(' · '),
        at,
        colour: PALETTE.bright,
      });
    }
    if (cast.inView.length > cast.glyphed.length) return;
    for (const at of cast.inView) {
      const agent = scene.agents.find(({ serial }) => serial === at.serial);
      if (agent && !cast.featured.includes(at.serial))
        labels.push({ text: agent.name, at, colour: PALETTE.quiet, snug: true });
    }
  },
};

/** One game's map. It outlives its tab, so that a look at another tab does not lose the place. */
export class MapView {
  readonly camera = new MapCamera();
  /** The board and the Decision tab show what cards do, and a card would cover much of a small map. */
  readonly hidden: Signal<readonly LayerName[]> = signal<LayerName[]>([
    'agents',
    'keys',
    'shared',
    'decision',
  ]);
  readonly following: Signal<boolean> = signal(false);
  /** Goes up when the camera is moved. */
  readonly moves: Signal<number> = signal(0);
  readonly #session: Session;
  readonly #composer = new Composer();
  /** The size that the world was fitted to, which matters until the user moves the camera. */
  #fitted: Size | 'moved' | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  shapes(moment: MomentView, size: Size): Shape[] {
    const { camera } = this;
    const { game, selection, playhead } = this.#session;
    const bounds = { x: 0, y: 0, ...size };
    const selected = selection.serial.value ?? null;
    const { pinned } = game.status.value;
    const layers = LAYERS.filter(({ name }) => !this.hidden.value.includes(name));
    Object.assign(camera, size, { up: moment.up });

    const compose = (): Shape[] => {
      const wanted = [...new Set([selected ?? [], pinned, this.#composer.wanted].flat())];
      const scene = sceneOf(this.#session, moment, wanted);
      const found =
        layers.includes(findingsLayer) && scene.findings?.length ? scene.findings : undefined;
      this.#aim(scene, selected, size);
      const scale = scaleOf(camera);
      const banners = layBanners([...matchesBanner(scene), ...findingsBanner(found)], bounds);
      const world = this.#composer.compose(scene, {
        toScreen: camera.toScreen,
        bounds,
        selected,
        pinned,
        cards: 0,
        layers: [...layers, namesLayer],
        restraints: playhead.isLive.value ? game.marks.value : UNRESTRAINED,
        standsAlone: true,
        reserved: [scale.rect, ...banners.rects],
      });
      return [...gridShapes(camera), ...world, ...scale.shapes, ...banners.shapes];
    };

    // The first try shows whose details are needed, and a map at rest gets no later frame.
    const asked = new Set(this.#composer.wanted);
    const shapes = compose();
    return this.#composer.wanted.every((serial) => asked.has(serial)) ? shapes : compose();
  }

  agentAt(point: Point): number | undefined {
    return this.#composer.cardAt(point) ?? this.#composer.agentAt(point, REACH);
  }

  fit(): void {
    this.#fitted = undefined;
    this.following.value = false;
    this.moves.value++;
  }

  pan(right: number, down: number): void {
    this.following.value = false;
    this.camera.pan(right, down);
    this.#moved();
  }

  zoom(factor: number, at: Point = { x: this.camera.width / 2, y: this.camera.height / 2 }): void {
    this.camera.zoomAt(at, factor);
    this.#moved();
  }

  flip(): void {
    this.camera.flipped = !this.camera.flipped;
    this.moves.value++;
  }

  toggleLayer(name: LayerName): void {
    this.hidden.value = toggled(this.hidden.value, name);
  }

  #moved(): void {
    this.#fitted = 'moved';
    this.moves.value++;
  }

  #aim(scene: Scene, selected: number | null, size: Size): void {
    const fitted = this.#fitted;
    const isSettled =
      fitted === 'moved' || (fitted?.width === size.width && fitted.height === size.height);
    if (!isSettled && this.camera.fit(scene.positions)) this.#fitted = size;
    const followed = this.following.value && selected !== null && positionOf(scene, selected);
    if (followed) this.camera.lookAt(followed);
  }
}
