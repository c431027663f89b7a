import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';

interface Props {
  readonly label: string;
  readonly placeholder: string;
  readonly text: Signal<string>;
  readonly children?: ComponentChildren;
}

export function SearchBox({ label, placeholder, text, children }: Props): JSX.Element {
  return (
    <div class="search">
      <input
        type="search"
        aria-label={label}
        placeholder={placeholder}
        title="Every word must match. A word with a minus in front must not."
        spellcheck={false}
        value={text.value}
        onInput={({ currentTarget }) => (text.value = currentTarget.value)}
      />
      {children}
    </div>
  );
}
