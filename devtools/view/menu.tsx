import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';

interface Props {
  readonly label: string;
  readonly testId: string;
  /** What the button shows. */
  readonly face: ComponentChildren;
  /** Rendered only while the menu is open. */
  readonly items: () => ComponentChildren;
}

/** A button with a menu, which the browser keeps above the panes and inside the window. */
export function Menu({ label, testId, face, items }: Props): JSX.Element {
  const id = useId();
  const [isOpen, setOpen] = useState(false);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (!isOpen || event.key.startsWith('F')) return;
    // The grid around it, or DevTools, would act on these keys too.
    event.stopPropagation();
    const way = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (way === undefined) return;
    event.preventDefault();
    const all = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>('.menu button')];
    const at = all.indexOf(event.target as HTMLElement);
    all.at(at < 0 ? Math.min(way, 0) : (at + way) % all.length)?.focus();
  };

  return (
    <span
      class={isOpen ? 'menu-holder open' : 'menu-holder'}
      onKeyDown={onKeyDown}
      onClick={(event) => event.stopPropagation()}
    >
      <button
        popovertarget={id}
        aria-haspopup="menu"
        aria-label={label}
        title={label}
        data-testid={testId}
      >
        {face}
      </button>
      <div
        id={id}
        popover="auto"
        role="menu"
        aria-label={label}
        class="menu"
        onBeforeToggle={({ newState }) => setOpen(newState === 'open')}
        onClick={({ currentTarget }) => currentTarget.hidePopover()}
      >
        {isOpen && items()}
      </div>
    </span>
  );
}

interface ItemProps {
  readonly testId: string;
  /** Given for an item that switches something on and off. */
  readonly checked?: boolean;
  /** Given for one of several choices that exclude each other. */
  readonly role?: 'menuitemradio';
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

export function MenuItem({ testId, checked, role, onClick, children }: ItemProps): JSX.Element {
  return checked === undefined ? (
    <button role="menuitem" data-testid={testId} onClick={onClick}>
      {children}
    </button>
  ) : (
    <button
      role={role ?? 'menuitemcheckbox'}
      aria-checked={checked}
      data-testid={testId}
      onClick={onClick}
    >
      {children}
    </button>
  );
}
