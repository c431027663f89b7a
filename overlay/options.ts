import { checkOptions } from '../runtime/values/checks.ts';
import { LAYERS, type LayerName } from './layers/layers.ts';
import type { Project } from './projections.ts';

/** What `createOverlay` takes. */
export interface OverlayOptions {
  /** The canvas that the game draws on. The overlay lies over it and never touches its context. */
  readonly canvas: HTMLCanvasElement;
  /** Takes a point of the world to CSS pixels from the canvas's corner. */
  readonly project: Project;
  /** The toggle key, as a `KeyboardEvent`'s `key` or `code`; the backquote unless given. Null for none. */
  readonly key?: string | null;
  /** Whether it shows at first, which it does unless told otherwise. */
  readonly visible?: boolean;
  /** Layers to switch off, or on, at first. All but `findings` are on unless told otherwise. */
  readonly layers?: Readonly<Partial<Record<LayerName, boolean>>>;
  /** The agents nearest the centre get cards until there are this many; 2 unless given. */
  readonly cards?: number;
  /** The keys shown as glyphs over agents with no card; the first of each type unless given. */
  readonly glyphs?: readonly string[];
}

/** Throws for options that plain JavaScript could get wrong, before anything is set up. */
export function checkOverlayOptions(options: Partial<OverlayOptions> = {}): void {
  const { canvas, project, key, cards = 0, glyphs = [], layers = {} } = options;
  const demand = (met: boolean, need: string): void => {
    if (!met) throw new TypeError(`createOverlay needs ${need}.`);
  };
  demand(canvas instanceof HTMLCanvasElement, '"canvas" to be the game\'s <canvas> element');
  demand(typeof project === 'function', '"project" to be a function, such as canvasProjection()');
  checkOptions(options, 'createOverlay', [
    'canvas',
    'project',
    'key',
    'visible',
    'layers',
    'cards',
    'glyphs',
  ]);
  demand(
    key == null || (typeof key === 'string' && key !== ''),
    '"key" to name a key, such as "F2"',
  );
  demand(Number.isInteger(cards) && cards >= 0, '"cards" to be a whole number, 0 or more');
  demand(Array.isArray(glyphs), '"glyphs" to be an array of the names of keys');
  Object.keys(layers).forEach(checkLayerName);
}

export function checkLayerName(name: string): void {
  const names: string[] = LAYERS.map((layer) => layer.name);
  if (!names.includes(name)) {
    throw new TypeError(`The overlay has no layer "${name}". Its layers are ${names.join(', ')}.`);
  }
}
