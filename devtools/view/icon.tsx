import type { JSX } from 'preact';

const PATHS = {
  pause: 'M2.5 1.5h2.5v9H2.5zM7 1.5h2.5v9H7z',
  resume: 'M2.5 1.2 10.5 6l-8 4.8z',
  step: 'M1.5 1.5 8 6l-6.5 4.5zM8.6 1.5h1.9v9H8.6z',
  clear: 'm3 2 3 3 3-3 1 1-3 3 3 3-1 1-3-3-3 3-1-1 3-3-3-3z',
  plus: 'M5.3 1.5h1.4v3.8h3.8v1.4H6.7v3.8H5.3V6.7H1.5V5.3h3.8z',
  choose: 'M2.5 4.5h7L6 8.5z',
  more: 'M1 5h2v2H1zM5 5h2v2H5zM9 5h2v2H9z',
  breakpoint: 'M.5 2.5h7.5L11.5 6 8 9.5H.5z',
  save: 'M5.3 1h1.4v4.6l1.7-1.7 1 1L6 8.3 2.6 4.9l1-1 1.7 1.7zM1.5 9.6h9V11h-9z',
  open: 'M.5 1.8h4l1.2 1.4H10v1.3H2.6L.5 9zM3.3 5.5H12l-2.1 4.7H1.1z',
  frozen: 'M5.4.5h1.2v11H5.4zM.9 3.8l.6-1.1 9.6 5.5-.6 1.1zM10.5 2.7l.6 1.1-9.6 5.5-.6-1.1z',
  tick: 'm1 6.4 1.1-1.1 2.3 2.3L9.9 2 11 3.1 4.4 9.8z',
  dot: 'M6 4.4a1.6 1.6 0 1 0 0 3.2 1.6 1.6 0 0 0 0-3.2z',
  maximise: 'M1 1h4v1.3H2.3V5H1zM7 1h4v4H9.7V2.3H7zM1 7h1.3v2.7H5V11H1zM9.7 7H11v4H7V9.7h2.7z',
  restore: 'M3.7 1H5v4H1V3.7h2.7zM7 1h1.3v2.7H11V5H7zM1 7h4v4H3.7V8.3H1zM7 7h4v1.3H8.3V11H7z',
  pin: 'M3.5 1h5v1H8v3l1.5 1.5v1h-3V11h-1V7.5h-3v-1L4 5V2h-.5z',
  lanes: 'M1 1.5h7v2H1zM4 5h7v2H4zM1 8.5h5v2H1z',
  previousTick: 'M8 1.5 3.5 6 8 10.5l1-1L5.5 6 9 2.5z',
  nextTick: 'M4 1.5 8.5 6 4 10.5l-1-1L6.5 6 3 2.5z',
  previousEvent: 'M10 1.5 5.5 6l4.5 4.5 1-1L7.5 6 11 2.5zM2.5 4a2 2 0 1 0 0 4 2 2 0 0 0 0-4z',
  nextEvent: 'M2 1.5 6.5 6 2 10.5l-1-1L4.5 6 1 2.5zM9.5 4a2 2 0 1 0 0 4 2 2 0 0 0 0-4z',
  stop: 'M2 2h8v8H2z',
  minus: 'M2 5.3h8v1.4H2z',
};

export type IconName = keyof typeof PATHS;

/** Made once, because Preact skips a tree that it has seen before. */
const ICONS = Object.fromEntries(
  Object.entries(PATHS).map(([name, path]) => [
    name,
    <svg class="icon" viewBox="0 0 12 12" aria-hidden="true">
      <path d={path} />
    </svg>,
  ]),
);

export function Icon({ name }: { name: IconName }): JSX.Element {
  return ICONS[name];
}
