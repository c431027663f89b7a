import { launch, type Browser, type LaunchOptions } from 'puppeteer-core';
import { findBrowser, isRoot } from './find-browser.ts';

const QUIET = [
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** Starts a browser that can load extensions, headless unless told otherwise. Close it after use. */
export async function launchBrowser(options: LaunchOptions = {}): Promise<Browser> {
  const executablePath = await findBrowser();
  if (!executablePath) {
    throw new Error('No Chromium-family browser was found. Set CHROME_PATH, or run "npm test".');
  }
  return launch({
    executablePath,
    pipe: true,
    enableExtensions: true,
    timeout: 90_000,
    defaultViewport: { width: 1280, height: 800 },
    ...options,
    args: [
      ...QUIET,
      ...(options.headless === false ? [] : ['--disable-gpu', '--enable-unsafe-swiftshader']),
      // Chromium refuses to start its sandbox as root.
      ...(isRoot ? ['--no-sandbox'] : []),
      ...(options.args ?? []),
    ],
  });
}
