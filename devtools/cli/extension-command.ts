import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { print, toJson } from './terminal.ts';

export function addExtension(program: Command): void {
  program
    .command('extension')
    .description('print where the browser extension is, and how to load it')
    .option('--json', 'print only the paths, as JSON')
    .action(showExtension);
}

async function showExtension({ json }: { readonly json?: boolean }): Promise<void> {
  const folder = join(import.meta.dirname, '..', 'extension');
  const manifest = join(folder, 'manifest.json');
  if (!existsSync(manifest)) {
    throw new Error(`The extension is not in ${folder}. In a checkout, run "npm run build".`);
  }
  if (json) return print([toJson({ folder, manifest })]);
  await print([
    folder,
    '',
    'Chrome, Chromium, Edge, Brave',
    '  Open chrome://extensions, turn on "Developer mode", choose "Load unpacked" and pick that folder.',
    'Firefox',
    '  Open about:debugging#/runtime/this-firefox, choose "Load Temporary Add-on" and pick',
    `  ${manifest}`,
    '',
    'Then open DevTools on a game that calls inspect(ai), and choose the Boardsight tab.',
  ]);
}
