export { createOverlay, type Overlay } from './create-overlay.ts';
export type { LayerName } from './layers/layers.ts';
export type { OverlayOptions } from './options.ts';
export {
  canvasProjection,
  matrixProjection,
  threeProjection,
  type Picture,
  type Project,
} from './projections.ts';
