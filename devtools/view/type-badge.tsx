import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { TYPE_LOOK } from '../../overlay/type-look.ts';
import type { ValueType } from '../../runtime/values/value-type.ts';

/** A type's shape and name, in its colour. */
export function TypeBadge({ type }: { type: ValueType }): JSX.Element {
  return useMemo(
    () => (
      <span class="type" style={{ color: `var(--${type})` }}>
        <svg class="shape" viewBox="0 0 12 12" aria-hidden="true">
          <path d={TYPE_LOOK[type].shape} />
        </svg>
        <span class="word" data-testid="type">
          {type}
        </span>
      </span>
    ),
    [type],
  );
}
