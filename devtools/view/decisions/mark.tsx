import type { JSX } from 'preact';
import { Icon } from '../icon.tsx';

const LOOKS = {
  running: { icon: 'resume', words: 'running' },
  yes: { icon: 'tick', words: 'yes' },
  no: { icon: 'clear', words: 'no' },
  idle: { icon: 'dot', words: undefined },
} as const;

export type MarkName = keyof typeof LOOKS;

export function Mark({ is }: { is: MarkName }): JSX.Element {
  const { icon, words } = LOOKS[is];
  return (
    <span class="tally" data-mark={is} role={words && 'img'} aria-label={words}>
      <Icon name={icon} />
    </span>
  );
}
