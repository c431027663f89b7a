/**
 * A control may vanish as it is used, like **Go live** or a finding's **Why**. The browser then drops
 * the focus out of the panel, whose keys stop working. This hands it to what took that place.
 * Returns the call that ends it.
 */
export function keepFocus(root: ShadowRoot): () => void {
  /** What had the focus before the dialog that has it now. */
  let opener: HTMLElement | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  root.addEventListener('focusin', (event) => {
    const from = (event as FocusEvent).relatedTarget as HTMLElement | null;
    if (!from?.closest('[popover]')) opener = from;
  });

  const onUse = (): void => {
    const used = root.activeElement;
    if (used === null) return;
    const trail = used.closest('[popover]') && opener ? [opener] : [];
    for (let part = used.parentElement; part !== null; part = part.parentElement) trail.push(part);
    clearTimeout(timer);
    timer = setTimeout(() => {
      const { activeElement, body } = root.ownerDocument;
      const isDropped = activeElement === body && !used.checkVisibility();
      const heir = trail.find((part) => part.checkVisibility());
      if (isDropped || used.matches(':disabled')) focusNear(heir);
    });
  };
  for (const type of ['click', 'keydown']) root.addEventListener(type, onUse, { capture: true });
  return () => clearTimeout(timer);
}

function focusNear(part: HTMLElement | undefined): void {
  const stop = part?.querySelector<HTMLElement>('[tabindex="0"]');
  (stop ?? part?.closest<HTMLElement>('button, input, [tabindex]'))?.focus({ preventScroll: true });
}
