import type { ValueType } from '../../runtime/values/value-type.ts';
import { TYPE_LOOK } from '../type-look.ts';

/** The overlay brings its own dark backing, so one palette reads over any game. */
export const PALETTE = {
  card: '#16191df8',
  backing: '#16191dd0',
  edge: '#ffffff26',
  wash: '#ffffff17',
  track: '#ffffff33',
  shadow: '#00000059',
  bright: '#ffffff',
  text: '#dfe3e8',
  quiet: '#9aa3ad',
  selected: '#8ab4f8',
  wrong: '#ff7b72',
  sight: '#f7e98e',
  hearing: '#9fd0ff',
} as const;

export const DASHED = [6, 5] as const;
export const DOTTED = [2, 5] as const;

export function colourOf(type: ValueType): string {
  return TYPE_LOOK[type].dark;
}
