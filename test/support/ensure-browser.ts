import { ensureBrowser } from './find-browser.ts';

await ensureBrowser();
