import type { JSX } from 'preact';

const PATHS = {
  pause: 'M2.5 1.5h2.5v9H2.5zM7 1.5h2.5v9H7z',
  resume: 'M2.5 1.2 10.5 6l-8 4.8z',
  step: 'M1.5 1.5 8 6l-6.5 4.5zM8.6 1.5h1.9v9H8.6z',
  clear: 'm3 2 3 3 3-3 1 1-3 3 3 3-1 1-3-3-3 3-1-1 3-3-3-3z',
  pin: 'M3.5 1h5v1H8v3l1.5 1.5v1h-3V11h-1V7.5h-3v-1L4 5V2h-.5z',
};

export function Icon({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 12 12" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
