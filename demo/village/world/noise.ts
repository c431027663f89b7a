import { reportNoise, type AiSystem } from 'boardsight';
import type { Body } from './body.ts';
import type { Land } from './land.ts';

/** Makes a noise that guards can hear and the player can see. */
export function makeNoise(ai: AiSystem, { position, entity }: Body): void {
  reportNoise(ai, position, { entity });
  (ai.world as Land).ripples.push({ position: { ...position }, age: 0 });
}
