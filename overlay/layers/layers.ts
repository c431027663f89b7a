import { agentsLayer } from './agents-layer.ts';
import { keysLayer, sharedLayer } from './card-layers.ts';
import { decisionLayer } from './decision-layer.ts';
import { findingsLayer } from './findings-layer.ts';
import { sensesLayer } from './senses-layer.ts';
import { worldLayer } from './world-layer.ts';

/** In the order of the legend: the first is toggled by the digit 1. */
export const LAYERS = [
  agentsLayer,
  keysLayer,
  worldLayer,
  sensesLayer,
  sharedLayer,
  findingsLayer,
  decisionLayer,
] as const;

/** The name of one of the overlay's layers. */
export type LayerName = (typeof LAYERS)[number]['name'];
