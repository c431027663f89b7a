import type { ValueType } from '../runtime/values/value-type.ts';

/**
 * How each type looks, in the overlay and the panel alike. `dark` and `light` are its colour on a
 * dark and on a light background. `shape` is one character that pictures how a value is drawn, so
 * that colour is never the only signal: a pip, a number, a bar, a place marker, a ring, a chip.
 */
export const TYPE_LOOK: Record<ValueType, { dark: string; light: string; shape: string }> = {
  bool: { dark: '#6fd58c', light: '#146c2e', shape: '●' },
  int: { dark: '#6cc4ff', light: '#0b5fb0', shape: '#' },
  float: { dark: '#ffc55c', light: '#875200', shape: '▬' },
  vector3: { dark: '#5fe3cd', light: '#006b62', shape: '◇' },
  entity: { dark: '#ff94c2', light: '#b3205f', shape: '◎' },
  symbol: { dark: '#c0a6ff', light: '#6a3fc8', shape: '▢' },
};
