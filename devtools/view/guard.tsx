import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { messageOf } from '../../runtime/values/describe.ts';
import { Empty } from './empty.tsx';

interface Props {
  /** A new subject gets a new try. */
  readonly subject: unknown;
  readonly children: ComponentChildren;
}

/** Keeps a trace that cannot be shown from taking down the rest of the panel, or the game. */
export function Guard({ subject, children }: Props): JSX.Element {
  const [error, retry] = useErrorBoundary() as [unknown, () => void];
  useEffect(() => (error === undefined ? undefined : retry), [subject, error]);
  if (error === undefined) return <>{children}</>;
  return (
    <Empty title="This could not be shown">
      <p role="alert">{messageOf(error)}</p>
      <button class="outlined" onClick={retry}>
        Try again
      </button>
    </Empty>
  );
}
