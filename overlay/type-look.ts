import type { ValueType } from '../runtime/values/value-type.ts';

/**
 * How each type looks, in the overlay and the panel alike. `dark` and `light` are its colour on a
 * dark and on a light background. `shape` is a stroked path, 12 wide, that pictures how a value is
 * drawn, so that colour is never the only signal: a pip, a number, a bar, a place marker, a ring, a chip.
 */
export const TYPE_LOOK: Record<ValueType, { dark: string; light: string; shape: string }> = {
  bool: {
    dark: '#6fd58c',
    light: '#146c2e',
    shape: 'M6 3.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM6 5a1 1 0 1 0 0 2 1 1 0 0 0 0-2z',
  },
  int: { dark: '#6cc4ff', light: '#0b5fb0', shape: 'M4.8 2l-1 8M8.2 2l-1 8M2.5 4.5H10M2 7.5h7.5' },
  float: { dark: '#ffc55c', light: '#875200', shape: 'M2 5h8v2H2zM2 6h8' },
  vector3: { dark: '#5fe3cd', light: '#006b62', shape: 'M6 1.8 10.2 6 6 10.2 1.8 6z' },
  entity: {
    dark: '#ff94c2',
    light: '#b3205f',
    shape: 'M6 2a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM6 5a1 1 0 1 0 0 2 1 1 0 0 0 0-2z',
  },
  symbol: {
    dark: '#c0a6ff',
    light: '#6a3fc8',
    shape: 'M3.5 3.5h5a2.5 2.5 0 0 1 0 5h-5a2.5 2.5 0 0 1 0-5z',
  },
};
