import type { Page } from 'puppeteer-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import {
  launchWithExtension,
  openPanel,
  showTab,
  type ExtendedBrowser,
} from '../support/devtools.ts';
import { serve, type Served } from '../support/serve.ts';
import { ExtensionPanel } from './extension-panel.ts';
import type {} from './fixtures/why/main.ts';
import { openTab } from './tab.ts';
import { GateProject } from './why-project.ts';

let extended: ExtendedBrowser;
let project: GateProject;

beforeAll(async () => {
  [extended, project] = await Promise.all([launchWithExtension(), GateProject.create()]);
});
afterAll(() => Promise.all([extended?.close(), project?.remove()]));

const STEPS = '[data-testid=why-step]';
const SENSOR = `[data-testid=replaced] ${STEPS}[data-is=writer]`;
const OBSERVER = `[data-testid=replaced] ${STEPS}:nth-child(3)`;
const ACTION = `[data-testid=why] > ol > ${STEPS}[data-role=subject]`;

interface Visit {
  readonly page: Page;
  readonly devtools: Page;
  readonly panel: ExtensionPanel;
  /** Whether Sources must show the file as it was written, and not the script made from it. */
  readonly isWritten: boolean;
}

/** When DevTools is opened. Only after a reload does it open a dev server's file as written. */
const OPENINGS = ['after the load', 'before the load', 'before a reload'] as const;

async function visit(
  server: Served,
  opening: (typeof OPENINGS)[number] = 'before a reload',
): Promise<Visit> {
  onTestFinished(server.close);
  const page = await openTab(extended.browser);
  if (opening !== 'before the load') await page.goto(server.url);
  const { devtools, panel } = await openPanel(page);
  const shown = new ExtensionPanel(panel);
  if (opening === 'before a reload') {
    await shown.select('guard-1');
    // The tick on show then tells the new run from the old.
    await page.evaluate(() => {
      while (gate.ai.tick < 5000) gate.ai.step(0.05);
    });
    await expect
      .poll(() => shown.texts('[data-testid=tick]'))
      .toEqual([expect.stringMatching(/5,\d{3}/)]);
    await page.reload();
  }
  if (opening === 'before the load') await page.goto(server.url);
  await expect
    .poll(() => shown.texts('[data-testid=tick]'))
    .toEqual([expect.not.stringMatching(/5,\d{3}/)]);
  return { page, devtools, panel: shown, isWritten: opening === 'before a reload' };
}

async function startChase({ page, panel }: Visit): Promise<void> {
  await panel.select('guard-1');
  await page.evaluate(() => (gate.wolfIsNear = true));
  await expect.poll(() => panel.text('question')).toBe('Why is guard-1 doing chase?');
}

/** The line that the cursor is on in Sources, as its number and its text. These are internals. */
const CURSOR = `Promise.all([import('./panels/sources/sources.js'), import('./ui/legacy/legacy.js')])
  .then(([{ SourcesPanel }, { InspectorView }]) => {
    if (InspectorView.InspectorView.instance().tabbedPane.selectedTabId !== 'sources') return null;
    const state = SourcesPanel.SourcesPanel.instance().sourcesView().currentSourceFrame()?.textEditor.state;
    const line = state?.doc.lineAt(state.selection.main.head);
    return line && { number: line.number, text: line.text };
  })`;

async function expectLink(
  { devtools, panel, isWritten }: Visit,
  within: string,
  file: string,
  comment: string,
): Promise<void> {
  const { label, text } = await project.lineOf(file, comment);
  const link = `${within} [data-testid=source]`;
  await expect.poll(() => panel.texts(link)).toEqual([label]);
  await panel.click(link);
  await expect
    .poll(() => devtools.evaluate(CURSOR))
    .toMatchObject(
      isWritten
        ? { number: Number(label.split(':')[1]), text }
        : { text: expect.stringContaining(text.trim().split(',')[0]) },
    );
  await showTab(devtools, 'chrome-extension://');
}

async function expectChain(at: Visit): Promise<void> {
  await startChase(at);
  await expectLink(at, SENSOR, 'guard.ts', 'sensor');
  await expectLink(at, OBSERVER, 'guard.ts', 'observer');
  await expectLink(at, ACTION, 'guard.ts', 'action');
}

test('a chain leads to the right lines in Sources, with Boardsight served as source', async () => {
  await expectChain(await visit(await serve('test/browser/fixtures/why')));
});

test.each(OPENINGS)(
  'so it does with the package installed and DevTools opened %s',
  async (opening) => {
    await expectChain(await visit(await project.serveDev(), opening));
  },
);

test.each(OPENINGS.slice(0, 2))(
  'so it does in a minified bundle with maps and DevTools opened %s',
  async (opening) => {
    await expectChain({
      ...(await visit(await project.serveBuilt(true), opening)),
      isWritten: true,
    });
  },
);

test('a bundle with no maps gives no line at all', async () => {
  const at = await visit(await project.serveBuilt(false), 'after the load');
  await startChase(at);
  await expect
    .poll(() => at.panel.texts(`${SENSOR} [data-testid=unmapped]`))
    .toEqual([expect.stringMatching(/\.js \(not mapped\)$/)]);
  expect(await at.panel.texts('[data-testid=why] [data-testid=source]')).toEqual([]);
});

test.each(OPENINGS)(
  'a hot update moves the links along, with DevTools opened %s',
  async (opening) => {
    const at = await visit(await project.serveDev(), opening);
    await at.panel.select('guard-1');
    const observer = await project.lineOf('guard.ts', 'observer');
    for (const reloads of [1, 2]) {
      await project.prepend('guard.ts', '// Moved.\n\n\n');
      await expect.poll(() => at.page.evaluate(() => gate.reloads)).toBe(reloads);
    }
    await startChase(at);
    await expectLink(at, SENSOR, 'guard.ts', 'sensor');
    await expectLink(at, ACTION, 'guard.ts', 'action');
    // The observer was added by the first version, whose line must not be shown in the newest.
    const link = `${OBSERVER} [data-testid=source]`;
    await expect.poll(() => at.panel.texts(link)).toEqual([observer.label]);
    await at.panel.click(link);
    const shown = async (): Promise<unknown> =>
      (await at.panel.texts('[data-testid=peek] [aria-current=true]')).at(0) ??
      ((await at.devtools.evaluate(CURSOR)) as { text: string } | null)?.text;
    await expect.poll(shown).toContain('addObserver(target');
  },
);
