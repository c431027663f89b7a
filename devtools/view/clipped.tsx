import type { JSX } from 'preact';

const KEPT_LETTERS = 5;

/** Only printable ASCII is split: other scripts join their letters, or run the other way. */
const SPLITTABLE = /^[ -~]{12,}$/;

/** A name that gives up its middle for lack of room, since `archer-11` and `archer-12` differ last. */
export function Clipped({ text }: { text: string }): JSX.Element {
  if (!SPLITTABLE.test(text)) return <>{text}</>;
  return (
    <span class="clipped">
      <span>{text.slice(0, -KEPT_LETTERS)}</span>
      {text.slice(-KEPT_LETTERS)}
    </span>
  );
}
