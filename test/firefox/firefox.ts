import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createProfile, Browser } from '@puppeteer/browsers';
import { vi } from 'vitest';
import { PATIENCE } from '../support/patience.ts';
import { Marionette } from './marionette.ts';

function findFirefox(): string {
  const { FIREFOX_PATH, PATH = '', PROGRAMFILES = '' } = process.env;
  const usualPlaces = [
    ...['firefox-esr', 'firefox'].flatMap((name) =>
      PATH.split(delimiter).map((folder) => join(folder, name)),
    ),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    join(PROGRAMFILES, 'Mozilla Firefox/firefox.exe'),
  ];
  const path = (FIREFOX_PATH ? [FIREFOX_PATH] : usualPlaces).find((place) => existsSync(place));
  if (path) return path;
  throw new Error('Firefox was not found. Install it (firefox-esr on Debian) or set FIREFOX_PATH.');
}

/** Internals of Firefox, for scripts in its own window. No public API reaches a DevTools panel. */
const INTERNALS = `
  const { require } = ChromeUtils.importESModule('resource://devtools/shared/loader/Loader.sys.mjs');
  const { gDevTools } = require('devtools/client/framework/devtools');
  const toolbox = () => gDevTools.getToolboxForTab(gBrowser.selectedTab);
  const panelActor = () => toolbox().doc
    .querySelector('iframe[id*="webext-devtools-panel"]')
    .contentDocument.getElementById('webext-panels-browser')
    .browsingContext.currentWindowGlobal.getActor('MarionetteCommands');
  const inPanel = (expression) => panelActor().executeScript(
    'const root = document.querySelector("boardsight-panel").shadowRoot; return ' + expression, [], {},
  );
`;

/** A headless Firefox with a throw-away profile. Close it after use. */
export class Firefox {
  readonly #process: ChildProcess;
  readonly #profile: string;
  #marionette!: Marionette;

  static async launch(extension: string): Promise<Firefox> {
    const executable = findFirefox();
    const path = await mkdtemp(join(tmpdir(), 'boardsight-firefox-'));
    const preferences = { 'marionette.port': 0, 'devtools.toolbox.footer.height': 420 };
    await createProfile(Browser.FIREFOX, { path, preferences });
    const firefox = new Firefox(executable, path);
    try {
      await firefox.#start(extension);
    } catch (error) {
      await firefox.close();
      throw error;
    }
    return firefox;
  }

  private constructor(executable: string, profile: string) {
    const flags = ['--headless', '--no-remote', '--marionette', '--remote-allow-system-access'];
    this.#profile = profile;
    this.#process = spawn(executable, [...flags, '--profile', profile], { stdio: 'ignore' });
  }

  async goTo(url: string): Promise<void> {
    await this.#send('content', 'WebDriver:Navigate', { url });
  }

  async reload(): Promise<void> {
    await this.#send('content', 'WebDriver:Refresh');
  }

  inPage<Value>(expression: string): Promise<Value> {
    return this.#send('content', 'WebDriver:ExecuteScript', { script: `return ${expression}` });
  }

  /** Opens DevTools afresh, on the extension's panel. */
  async openPanel(): Promise<void> {
    await this.closeDevTools();
    await this.#inChrome('await gDevTools.showToolboxForTab(gBrowser.selectedTab)');
    const select = 'await toolbox().selectTool(toolbox().getAdditionalTools()[0].id)';
    await vi.waitFor(() => this.#inChrome(select), PATIENCE);
    await vi.waitFor(() => this.inPanel('root.host.localName'), PATIENCE);
  }

  async closeDevTools(): Promise<void> {
    await this.#inChrome('await toolbox()?.destroy()');
  }

  /** Evaluates an expression in the panel, whose shadow root it knows as `root`. */
  inPanel<Value>(expression: string): Promise<Value> {
    return this.#inChrome(`return inPanel(${JSON.stringify(expression)})`);
  }

  /** Clicks an element of the panel once it is there, with events that the browser trusts. */
  click(selector: string): Promise<void> {
    return this.#use(selector, 'clickElement(element, capabilities)');
  }

  type(selector: string, keys: string): Promise<void> {
    return this.#use(selector, `sendKeysToElement(element, ${JSON.stringify(keys)}, capabilities)`);
  }

  /** Saves a picture of the whole window, DevTools included. */
  async screenshot(path: string): Promise<void> {
    const picture = await this.#send<string>('chrome', 'WebDriver:TakeScreenshot');
    await writeFile(path, picture, 'base64');
  }

  async close(): Promise<void> {
    if (this.#process.kill()) await once(this.#process, 'exit');
    await rm(this.#profile, { recursive: true, force: true, maxRetries: 5 });
  }

  async #start(extension: string): Promise<void> {
    const portFile = join(this.#profile, 'MarionetteActivePort');
    this.#marionette = await vi.waitFor(
      async () => Marionette.connect(Number(await readFile(portFile, 'utf8'))),
      2 * PATIENCE,
    );
    await this.#marionette.send('WebDriver:NewSession');
    await this.#marionette.send('WebDriver:SetTimeouts', { script: PATIENCE });
    await this.#marionette.send('WebDriver:SetWindowRect', { width: 1366, height: 768 });
    await this.#marionette.send('Addon:Install', { path: extension, temporary: true });
  }

  #use(selector: string, call: string): Promise<void> {
    const find = JSON.stringify(`root.querySelector(${JSON.stringify(selector)})`);
    const script = `
      const element = await inPanel(${find});
      if (!element) throw new Error(${find} + ' found nothing.');
      const capabilities = { toJSON: () => ({}) };
      await panelActor().${call};
    `;
    return vi.waitFor(() => this.#inChrome<void>(script), PATIENCE);
  }

  #inChrome<Value>(body: string): Promise<Value> {
    const script = `${INTERNALS} return (async () => { ${body} })()`;
    return this.#send('chrome', 'WebDriver:ExecuteScript', { script });
  }

  async #send<Value>(
    context: 'chrome' | 'content',
    command: string,
    parameters?: object,
  ): Promise<Value> {
    await this.#marionette.send('Marionette:SetContext', { value: context });
    return this.#marionette.send(command, parameters);
  }
}
