import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkout } from '../support/checkout.ts';
import { run } from '../support/run.ts';
import { samplesIn, type Sample } from '../support/samples.ts';
import { pages } from './pages.ts';

/** Checks each sample as a module of its own. An error names the page and its line there. */
async function typeCheck(samples: (Sample & { page: string })[]): Promise<string> {
  // Inside the checkout, so that a sample finds the installed libraries.
  mkdirSync(join(checkout, '.cache'), { recursive: true });
  const folder = mkdtempSync(join(checkout, '.cache', 'samples-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));

  for (const { page, line, code } of samples) {
    writeFileSync(join(folder, `${basename(page)}.${line}.ts`), '\n'.repeat(line) + code);
  }
  const config = {
    extends: '../../tsconfig.json',
    compilerOptions: { moduleDetection: 'force', noUnusedLocals: false, noUnusedParameters: false },
    include: ['*.ts'],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  return run('npx tsc -p .', folder);
}

test('every TypeScript sample in the README and the docs compiles', async () => {
  const samples = pages.flatMap((page) => samplesIn(page).map((sample) => ({ page, ...sample })));

  expect(samples.length).toBeGreaterThan(0);
  expect(await typeCheck(samples)).toBe('');
});

test('a sample that does not compile is reported with its page and line', async () => {
  const code = "import { noSuchExport } from 'boardsight';\n";

  await expect(typeCheck([{ page: 'docs/wrong.md', line: 7, code }])).rejects.toThrow(
    /wrong\.md\.7\.ts\(8,.*noSuchExport/,
  );
});
