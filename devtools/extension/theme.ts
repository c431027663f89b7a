import browser from 'webextension-polyfill';
import type { Theme } from '../view/app.tsx';

type Panels = typeof browser.devtools.panels;

/** Chromium reports a change of theme through the first of these, and Firefox through the second. */
const panels: Pick<Panels, 'themeName'> & {
  setThemeChangeHandler?(handler: (name: string) => void): void;
  onThemeChanged?: Panels['onThemeChanged'];
} = browser.devtools.panels;

const themeNamed = (name: string): Theme => (name === 'dark' ? 'dark' : 'light');

/** The theme of DevTools, which need not be the system's. */
export function currentTheme(): Theme {
  return themeNamed(panels.themeName);
}

export function followTheme(apply: (theme: Theme) => void): void {
  const onChange = (name: string): void => apply(themeNamed(name));
  panels.setThemeChangeHandler?.(onChange);
  panels.onThemeChanged?.addListener(onChange);
}
