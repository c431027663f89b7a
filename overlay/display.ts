import { Composer } from './frame/composer.ts';
import { legendOf, type Legend, type LegendButton } from './frame/legend.ts';
import type { ToScreen } from './frame/lens.ts';
import { LAYERS, type LayerName } from './layers/layers.ts';
import { checkLayerName, type OverlayOptions } from './options.ts';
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

/** What the overlay shows and what its buttons do, apart from any page. */
export class Display {
  readonly #feed: SceneFeed;
  readonly #options: DisplayOptions;
  readonly #composer = new Composer();
  readonly #off: Set<LayerName>;
  #legend: Legend | undefined;
  #centre: Point = { x: 0, y: 0 };

  constructor(feed: SceneFeed, options: DisplayOptions) {
    this.#feed = feed;
    this.#options = options;
    const names = LAYERS.map(({ name }) => name);
    this.#off = new Set(names.filter((name) => options.layers?.[name] === false));
  }

  /** Asks for a scene and gives the shapes of the latest one. */
  shapes(toScreen: ToScreen, bounds: Rect, circumstances: Circumstances): Shape[] {
    const buttons = this.#buttons(circumstances);
    // The note depends on what is composed, so room is kept for a legend of the last one's size.
    const { rect } = legendOf(buttons, this.#note(circumstances), bounds);
    const compose = (): Shape[] => {
      this.#feed.look(this.#composer.wanted);
      if (!this.#feed.scene) return [];
      return this.#composer.compose(this.#feed.scene, {
        ...this.#feed.status,
        toScreen,
        bounds,
        layers: LAYERS.filter(({ name }) => !this.#off.has(name)),
        cards: this.#options.cards ?? 2,
        glyphs: this.#options.glyphs,
        reserved: [rect],
      });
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
    else return false;
    return true;
  }

  pickCentre(): void {
    this.#feed.select(this.#composer.agentAt(this.#centre) ?? null);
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
    const buttons = LAYERS.map(({ name, title }, index) => ({
      key: `${index + 1}`,
      title,
      on: !this.#off.has(name),
    }));
    if (pointerLocked) buttons.push({ key: PICK, title: 'Pick centre', on: false });
    if (selected !== null) buttons.push({ key: PIN, title: 'Pin', on: pinned.includes(selected) });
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
