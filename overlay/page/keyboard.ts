export interface KeyboardActions {
  isVisible(): boolean;
  show(visible: boolean): void;
  /** A digit or a letter was pressed with the toggle key. Returns whether it meant anything. */
  chord(key: string): boolean;
}

const NOT_FOR_TYPING = /^(button|checkbox|color|file|image|radio|range|reset|submit)$/;

/** The toggle key, alone or held with another. Only such another key is kept from the game. */
export class Keyboard {
  /** What is printed on the toggle key, as far as is known. */
  label: string;
  readonly #key: string;
  readonly #actions: KeyboardActions;
  #held: { code: string; hides: boolean } | undefined;

  constructor(key: string, actions: KeyboardActions, signal: AbortSignal) {
    this.#key = key;
    this.#actions = actions;
    this.label = key === 'Backquote' ? '`' : key.replace(/^(Key|Digit)(?=.$)/, '');
    addEventListener('keydown', (event) => this.#press(event), { capture: true, signal });
    addEventListener('keyup', (event) => this.#release(event), { capture: true, signal });
    // The release is never heard if it happens in another window.
    addEventListener('blur', () => (this.#held = undefined), { signal });
  }

  #press(event: KeyboardEvent): void {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isTyping(event) || (isShortcut && !event.getModifierState('AltGraph'))) return;

    if (this.#isToggle(event)) {
      event.preventDefault();
      if (event.repeat) return;
      if (event.key.length === 1) this.label = event.key;
      // Hiding waits for the release, since a digit may yet follow.
      this.#held = { code: event.code, hides: this.#actions.isVisible() };
      this.#actions.show(true);
    } else if (this.#held && !event.repeat) {
      const key = chordKey(event);
      const taken = this.#actions.chord(key);
      // A digit with no layer is a slip, where a letter is just the player moving.
      if (taken || /^\d$/.test(key)) this.#held.hides = false;
      if (!taken) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }

  #release(event: KeyboardEvent): void {
    if (this.#held?.code !== event.code) return;
    if (this.#held.hides) this.#actions.show(false);
    this.#held = undefined;
  }

  /** The backquote goes by its place too: many layouts have a dead key or a letter there. */
  #isToggle({ key, code, shiftKey }: KeyboardEvent): boolean {
    const place = this.#key === '`' ? 'Backquote' : this.#key;
    // Autofill sends key events that have no key.
    return key?.toLowerCase() === this.#key.toLowerCase() || (code === place && !shiftKey);
  }
}

/** Digits go by place, because AZERTY needs Shift for them. Latin letters go by what is printed. */
function chordKey({ key, code }: KeyboardEvent): string {
  return /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace(/^(Digit|Numpad|Key)/, '');
}

function isTyping(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  if (!(target instanceof HTMLElement)) return false;
  if (target instanceof HTMLInputElement) return !NOT_FOR_TYPING.test(target.type);
  // Focus on an element that cannot take it is really inside its closed shadow root.
  const hidesFocus = target.tabIndex < 0 && target.matches(':focus:not([tabindex], dialog)');
  return event.isComposing || target.isContentEditable || target.matches('textarea') || hidesFocus;
}
