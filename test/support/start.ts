import { join } from 'node:path';
import { createServer } from 'vite';
import { checkout } from './checkout.ts';
import { launchWithExtension, openPanel } from './devtools.ts';
import { findBrowser } from './find-browser.ts';

const { DISPLAY, WAYLAND_DISPLAY } = process.env;
const hasDisplay = process.platform !== 'linux' || Boolean(DISPLAY || WAYLAND_DISPLAY);

const server = await createServer({
  configFile: join(checkout, 'vite.config.ts'),
  root: join(checkout, 'demo'),
  clearScreen: false,
});
await server.listen();
const [url] = server.resolvedUrls!.local;
console.log(`The village is at ${url} (Ctrl+C stops it).`);

try {
  await showInBrowser();
  console.log('It is open in a browser, with the Boardsight panel in DevTools.');
} catch (error) {
  console.log(`No browser was opened. ${(error as Error).message}`);
  console.log('Open the address in any browser: the panel is docked in the page.');
}

async function showInBrowser(): Promise<void> {
  if (!hasDisplay) throw new Error('There is no display.');
  if (!(await findBrowser())) {
    throw new Error('None of the Chromium family is in CHROME_PATH or the usual places.');
  }
  const { browser, close } = await launchWithExtension({
    headless: false,
    dock: 'bottom',
    ignoreDefaultArgs: ['--enable-automation'],
    handleSIGINT: false,
    handleSIGTERM: false,
  });
  // The browser's profile is a temporary folder, which only `close` removes.
  const stop = (): void => void close().finally(() => process.exit());
  process.on('SIGINT', stop).on('SIGTERM', stop);

  const [page] = await browser.pages();
  await page.goto(`${url}?panel=off`);
  await openPanel(page);
}
