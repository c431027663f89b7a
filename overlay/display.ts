import {
  findingsBanner,
  layBanners,
  matchesBanner,
  pastBanner,
  restraintsBanner,
  veilShapes,
  type Banner,
} from './frame/banners.ts';
import { Composer } from './frame/composer.ts';
import { legendOf, type Legend, type LegendButton } from './frame/legend.ts';
import type { ToScreen } from './frame/lens.ts';
import { UNRESTRAINED, type Restraints } from './frame/stage.ts';
import { LAYERS, type LayerName } from './layers/layers.ts';
import { checkLayerName, type OverlayOptions } from './options.ts';
import type { Saver } from './saver.ts';
import type { SceneFeed } from './scene-feed.ts';
import { centreOf, contains, type Point, type Rect } from './shapes/rect.ts';
import type { Shape } from './shapes/shape.ts';

export type DisplayOptions = Pick<OverlayOptions, 'layers' | 'cards' | 'glyphs'>;

/** What the page knows that the legend tells. */
export interface Circumstances {
  readonly keyLabel: string | undefined;
  readonly pointerLocked: boolean;
}

const PICK = '0';
const PIN = 'P';
const MARK = 'M';

/** What the overlay shows and what its buttons do, apart from any page. */
export class Display {
  readonly #feed: SceneFeed;
  readonly #saver: Saver;
  readonly #options: DisplayOptions;
  readonly #composer = new Composer();
  readonly #off: Set<LayerName>;
  #legend: Legend | undefined;
  #centre: Point = { x: 0, y: 0 };

  constructor(feed: SceneFeed, saver: Saver, options: DisplayOptions) {
    this.#feed = feed;
    this.#saver = saver;
    this.#options = options;
    const names = LAYERS.map(({ name }) => name);
    // Looking for findings costs the game time, so that layer waits to be asked for.
    this.#off = new Set(names.filter((name) => !(options.layers?.[name] ?? name !== 'findings')));
  }

  /** Asks for a scene and gives the shapes of the latest one. */
  shapes(toScreen: ToScreen, bounds: Rect, circumstances: Circumstances): Shape[] {
    const buttons = this.#buttons(circumstances);
    // The note depends on what is composed, so room is kept for a legend of the last one's size.
    const { rect } = legendOf(buttons, this.#note(circumstances), bounds);
    const compose = (): Shape[] => {
      this.#feed.look(this.#composer.wanted, !this.#off.has('findings'));
      const { scene, status } = this.#feed;
      // What is held now says nothing about the past.
      const restraints = scene?.past ? UNRESTRAINED : this.#feed.restraints;
      const banners = layBanners(this.#banners(restraints), bounds);
      if (!scene) return banners.shapes;
      const world = this.#composer.compose(scene, {
        ...status,
        toScreen,
        bounds,
        restraints,
        layers: LAYERS.filter(({ name }) => !this.#off.has(name)),
        cards: this.#options.cards ?? 2,
        glyphs: this.#options.glyphs,
        reserved: [rect, ...banners.rects],
      });
      return [...veilShapes(scene, bounds), ...world, ...banners.shapes];
    };

    let shapes = compose();
    // A first scene, or one after a cut of the camera, only shows whose details to ask for.
    if (this.#lacksDetails()) shapes = compose();
    this.#centre = centreOf(bounds);
    this.#legend = legendOf(buttons, this.#note(circumstances), bounds);
    return [...shapes, ...this.#legend.shapes];
  }

  toggleLayer(name: LayerName, on = this.#off.has(name)): void {
    checkLayerName(name);
    if (on) this.#off.delete(name);
    else this.#off.add(name);
  }

  buttonAt(point: Point): string | undefined {
    return this.#legend?.buttons.find((button) => contains(button, point))?.key;
  }

  /** Does what the legend's button with this key does. False if there is no such button. */
  press(key: string): boolean {
    const layer = LAYERS.find((_, index) => key === `${index + 1}`);
    const selected = this.#selectedAgent();
    if (layer) this.toggleLayer(layer.name);
    else if (key === PICK) this.pickCentre();
    else if (key === PIN && selected !== null) this.#feed.togglePinned(selected);
    else if (key === MARK) this.#mark();
    else return false;
    return true;
  }

  pickCentre(): void {
    this.#feed.select(this.#composer.agentAt(this.#centre) ?? null);
  }

  picks(point: Point, reach: number): boolean {
    return (this.#composer.cardAt(point) ?? this.#composer.agentAt(point, reach)) !== undefined;
  }

  /** A click on open ground changes nothing, since it is meant for the game. */
  click(point: Point, reach: number, pins: boolean): void {
    const carded = this.#composer.cardAt(point);
    const serial = carded ?? this.#composer.agentAt(point, reach);
    if (serial === undefined) return;
    // A card must not vanish under a click that was meant for the ground beneath it.
    const unselects = carded === undefined && serial === this.#feed.status.selected;
    if (pins) this.#feed.togglePinned(serial);
    else this.#feed.select(unselects ? null : serial);
  }

  #mark(): void {
    // A double click makes one file, and a banner tells of any error.
    if (!this.#saver.isSaving) this.#saver.save().catch(() => {});
  }

  #banners(restraints: Restraints): Banner[] {
    const { scene } = this.#feed;
    if (!scene) return this.#saver.banners;
    return [
      ...pastBanner(scene),
      ...matchesBanner(scene),
      ...restraintsBanner(restraints),
      ...(this.#off.has('findings') ? [] : findingsBanner(scene.findings)),
      ...this.#saver.banners,
    ];
  }

  /** The panel can also select a shared board, and a selection can outlive its agent. */
  #selectedAgent(): number | null {
    const { scene, status } = this.#feed;
    return status.selected !== null && scene?.serials.includes(status.selected)
      ? status.selected
      : null;
  }

  #lacksDetails(): boolean {
    const agents = this.#feed.scene?.agents;
    const lacks = (wanted: number): boolean => !agents?.some(({ serial }) => serial === wanted);
    return this.#composer.cast.featured.some(lacks);
  }

  #buttons({ pointerLocked }: Circumstances): LegendButton[] {
    const selected = this.#selectedAgent();
    const { pinned } = this.#feed.status;
    const buttons: LegendButton[] = LAYERS.map(({ name, title }, index) => ({
      key: `${index + 1}`,
      title,
      on: !this.#off.has(name),
    }));
    if (pointerLocked) buttons.push({ key: PICK, title: 'Pick centre', on: false });
    if (selected !== null) buttons.push({ key: PIN, title: 'Pin', on: pinned.includes(selected) });
    buttons.push({ key: MARK, title: 'Mark and save', brief: 'Save', on: this.#saver.isSaving });
    return buttons;
  }

  #note({ keyLabel }: Circumstances): string {
    const { scene, status, notice } = this.#feed;
    const parts = [notice];
    if (scene) parts[0] = `${this.#composer.cast.inView.length} of ${scene.serials.length} in view`;
    if (scene && status.paused) parts.unshift('Paused');
    if (keyLabel) parts.push(`${keyLabel} hides`);
    return parts.join(' · ');
  }
}
