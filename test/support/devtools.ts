import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Frame, LaunchOptions, Page } from 'puppeteer-core';
import { launchBrowser } from './browser.ts';
import { checkout } from './checkout.ts';
import { PATIENCE } from './patience.ts';
import { run } from './run.ts';

export interface DevToolsOptions extends LaunchOptions {
  readonly dock?: 'right' | 'bottom';
  /** The system's unless given. */
  readonly theme?: 'light' | 'dark';
  /** The folder of a built extension. Unless given, one is built from the source. */
  readonly extension?: string;
}

export interface ExtendedBrowser {
  readonly browser: Browser;
  /** The extension's origin. */
  readonly origin: string;
  close(this: void): Promise<void>;
}

export interface OpenPanel {
  /** The window of DevTools, which takes screenshots and keys. */
  readonly devtools: Page;
  /** The extension's panel, which takes real clicks. */
  readonly panel: Frame;
}

/** Starts a browser with a throw-away profile and the extension installed. Close it after use. */
export async function launchWithExtension(options: DevToolsOptions = {}): Promise<ExtendedBrowser> {
  const { dock = 'bottom', theme, extension, args = [], ...launchOptions } = options;
  const folder = await mkdtemp(join(tmpdir(), 'boardsight-'));
  const built = extension ?? join(folder, 'extension');
  let browser: Browser | undefined;
  const close = async (): Promise<void> => {
    await browser?.close();
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  };

  try {
    if (!extension) await run(`npm run build:extension -- --outDir "${built}"`, checkout);
    const userDataDir = join(folder, 'profile');
    await writePreferences(userDataDir, {
      currentDockState: dock,
      'ui-theme': theme === 'light' ? 'default' : (theme ?? 'systemPreferred'),
      'inspector-view.split-view-state': { vertical: { size: 550 }, horizontal: { size: 330 } },
    });
    browser = await launchBrowser({
      userDataDir,
      defaultViewport: null,
      args: ['--window-size=1440,960', ...args],
      ...launchOptions,
    });
    const origin = `chrome-extension://${await browser.installExtension(built)}`;
    return { browser, origin, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Opens DevTools on a page and shows the extension's panel. */
export async function openPanel(page: Page): Promise<OpenPanel> {
  const devtools = await page.openDevTools();
  devtools.setDefaultTimeout(PATIENCE);
  await showTab(devtools, 'chrome-extension://');
  const panel = await devtools.waitForFrame((frame) => frame.url().endsWith('/panel.html'));
  return { devtools, panel };
}

/** Shows the tab of DevTools whose id starts so. No public API does that: these are internals. */
export async function showTab(devtools: Page, idPrefix: string): Promise<void> {
  // A string, because Vitest would rewrite the import in a function.
  const script = `import('./ui/legacy/legacy.js').then(async ({ InspectorView }) => {
    const view = InspectorView.InspectorView.maybeGetInspectorViewInstance();
    const id = view?.tabbedPane.tabIds().find((id) => id.startsWith('${idPrefix}'));
    if (id) await view.showPanel(id);
    return id;
  })`;
  await devtools.waitForFunction(script, { polling: 100 });
}

/** The id of the tab that DevTools shows. */
export function shownTab(devtools: Page): Promise<unknown> {
  return devtools.evaluate(`import('./ui/legacy/legacy.js').then(
    ({ InspectorView }) => InspectorView.InspectorView.instance().tabbedPane.selectedTabId,
  )`);
}

async function writePreferences(profile: string, settings: Record<string, unknown>): Promise<void> {
  const preferences = Object.fromEntries(
    Object.entries(settings).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  await mkdir(join(profile, 'Default'), { recursive: true });
  await writeFile(
    join(profile, 'Default', 'Preferences'),
    JSON.stringify({ devtools: { preferences } }),
  );
}
