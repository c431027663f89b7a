import type { ComponentChildren, JSX } from 'preact';

interface Props {
  readonly title: string;
  /** What to do next. */
  readonly children: ComponentChildren;
}

export function Empty({ title, children }: Props): JSX.Element {
  return (
    <div class="empty" data-testid="empty">
      <h2>{title}</h2>
      {children}
    </div>
  );
}
