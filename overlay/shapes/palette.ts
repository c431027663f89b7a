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
  right: '#6fd58c',
  sight: '#f7e98e',
  hearing: '#9fd0ff',
  past: '#ffcf70',
  ghost: '#fff1d0b8',
  veil: '#14101ea0',
  match: '#c6ff4d',
  restrained: '#8fe8ff',
} as const;

const ON_LIGHT: Record<keyof typeof PALETTE, string> = {
  card: '#fffffffa',
  backing: '#f2f4f7e6',
  edge: '#00000030',
  wash: '#00000012',
  track: '#00000022',
  shadow: '#ffffff99',
  bright: '#1f1f1f',
  text: '#3c4043',
  quiet: '#595e65',
  selected: '#0b57d0',
  wrong: '#b3261e',
  right: '#146c2e',
  sight: '#8f7500',
  hearing: '#1c6fb8',
  past: '#875200',
  ghost: '#87520055',
  veil: '#ffffffa0',
  match: '#3f7d00',
  restrained: '#00708f',
};

/** What each colour becomes on a light ground, such as a map in a light panel. */
export const LIGHT_COLOURS: ReadonlyMap<string, string> = new Map([
  ...Object.entries(PALETTE).map(
    ([name, dark]) => [dark, ON_LIGHT[name as keyof typeof PALETTE]] as const,
  ),
  ...Object.values(TYPE_LOOK).map(({ dark, light }) => [dark, light] as const),
]);

export const DASHED = [6, 5] as const;
export const DOTTED = [2, 5] as const;

export function colourOf(type: ValueType): string {
  return TYPE_LOOK[type].dark;
}
