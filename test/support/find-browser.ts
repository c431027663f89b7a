import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import {
  Browser,
  detectBrowserPlatform,
  getInstalledBrowsers,
  install,
  resolveBuildId,
} from '@puppeteer/browsers';

const cacheDir = join(homedir(), '.cache', 'boardsight');

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  'brave-browser',
];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge', 'Brave Browser'];
const WINDOWS_APPS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
  'BraveSoftware/Brave-Browser/Application/brave.exe',
];

export const isRoot = process.getuid?.() === 0;

function usualPlaces(): string[] {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': x86 } = process.env;
  const windowsFolders = [PROGRAMFILES, x86, LOCALAPPDATA].filter((folder) => folder !== undefined);
  return [
    ...COMMANDS.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    ...MAC_APPS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...WINDOWS_APPS.flatMap((app) => windowsFolders.map((folder) => join(folder, app))),
  ];
}

/** The path of a Chromium-family browser: `CHROME_PATH`, a usual place, or an earlier download. */
export async function findBrowser(): Promise<string | undefined> {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) {
    throw new Error(`CHROME_PATH is "${chosen}", but there is no such file. Correct or unset it.`);
  }
  const downloads = await getInstalledBrowsers({ cacheDir });
  const places = [...usualPlaces(), ...downloads.map((browser) => browser.executablePath)];
  return chosen || places.find((path) => existsSync(path));
}

/** Installs a browser if there is none, because the browser tests are never skipped. */
export async function ensureBrowser(): Promise<void> {
  if (await findBrowser()) return;
  console.log('No Chromium-family browser is in CHROME_PATH or the usual places.');

  if (isRoot && existsSync('/etc/debian_version')) {
    console.log("Installing Debian's chromium package.");
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    const packages = ['chromium', 'fonts-liberation'];
    for (const command of [['update'], ['install', '-y', '--no-install-recommends', ...packages]]) {
      execFileSync('apt-get', command, { env, stdio: 'inherit' });
    }
  } else {
    console.log(`Installing Chrome for Testing in ${cacheDir}.`);
    const buildId = await resolveBuildId(Browser.CHROME, detectBrowserPlatform()!, 'stable');
    await install({ browser: Browser.CHROME, buildId, cacheDir });
  }
}
