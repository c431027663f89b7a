export { createOverlay, type Overlay } from './create-overlay.ts';
export type { LayerName } from './layers/layers.ts';
export type { OverlayOptions } from './options.ts';
export { canvasProjection, matrixProjection, type Picture, type Project } from './projections.ts';
export { babylonProjection } from './engines/babylon.ts';
export { phaserProjection } from './engines/phaser.ts';
export { pixiProjection } from './engines/pixi.ts';
export { threeProjection } from './engines/three.ts';
