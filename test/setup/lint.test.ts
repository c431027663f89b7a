import { cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkout } from '../support/checkout.ts';
import { run } from '../support/run.ts';

async function lint(files: Record<string, string>): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'boardsight-lint-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await cp(join(checkout, '.oxlintrc.json'), join(folder, '.oxlintrc.json'));
  for (const [path, code] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), code);
  }
  return run(`node "${join(checkout, 'node_modules/oxlint/bin/oxlint')}"`, folder);
}

test.each([
  ['runtime/board/a.ts', "import '../agents/b.ts';", 'no-restricted-imports'],
  ['runtime/agents/a.ts', "import '../protocol/b.ts';", 'no-restricted-imports'],
  ['runtime/history/a.ts', "import '../board/b.ts';", 'no-restricted-imports'],
  ['runtime/sensors/a.ts', "import 'node:fs';", 'no-restricted-imports'],
  ['overlay/deep/a.ts', "import '../../runtime/history/b.ts';", 'no-restricted-imports'],
  ['devtools/view/a.ts', "import 'webextension-polyfill';", 'no-restricted-imports'],
  ['devtools/model/a.ts', "import '../../runtime/sensors/b.ts';", 'no-restricted-imports'],
  ['runtime/protocol/a.ts', "import '../planners/b.ts';", 'no-restricted-imports'],
  ['demo/a.ts', "import '../runtime/index.ts';", 'no-restricted-imports'],
  ['runtime/values/a.ts', 'export const title = document.title;', 'no-undef'],
  ['runtime/planners/a.ts', "export const one = new Function('return 1');", 'no-new-func'],
  ['devtools/model/a.ts', 'export const title = document.title;', 'no-restricted-globals'],
  ['test/a.test.ts', "import { test } from 'vitest'; test.skip('a', () => {});", 'no-disabled'],
])('in %s, the linter refuses %s', async (path, code, rule) => {
  await expect(lint({ [path]: code })).rejects.toThrow(rule);
});

test('the linter refuses a cycle', async () => {
  const files = {
    'overlay/a.ts': "import { b } from './b.ts'; export const a = () => b;",
    'overlay/b.ts': "import { a } from './a.ts'; export const b = () => a;",
  };

  await expect(lint(files)).rejects.toThrow('no-cycle');
});

test('a folder may import what it stands on, and what that stands on', async () => {
  const code = "import '../model/b.ts'; import '../../runtime/values/c.ts';";

  await expect(lint({ 'devtools/view/a.ts': code })).resolves.not.toContain('no-restricted');
});
