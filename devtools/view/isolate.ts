import type { Host } from './frame.tsx';
import styles from './styles/panel.css?inline';

/** A shadow root inside the element, which the page's styles and the panel's do not cross. */
export function isolate(element: Element, host: Host): ShadowRoot {
  const page = element.ownerDocument;
  const shell = element.appendChild(page.createElement('boardsight-panel'));
  const root = shell.attachShadow({ mode: 'open' });
  // Unlike a style element, a constructed sheet is allowed under a strict CSP.
  const sheet = new page.defaultView!.CSSStyleSheet();
  sheet.replaceSync(styles);
  root.adoptedStyleSheets = [sheet];
  if (host === 'page') {
    // Typing must not steer the game. A key's release still gets through, so that none sticks.
    for (const type of ['keydown', 'keypress', 'wheel']) {
      root.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
    }
  } else {
    root.addEventListener('keydown', keepTyping);
  }
  return root;
}

/** DevTools sees no input inside a shadow root, and would take letters such as `a` as shortcuts. */
function keepTyping(event: Event): void {
  const { ctrlKey, metaKey, altKey, target } = event as KeyboardEvent;
  const isTyping = (target as Element).matches('input, select');
  if (isTyping && !(ctrlKey || metaKey || altKey)) event.stopPropagation();
}
