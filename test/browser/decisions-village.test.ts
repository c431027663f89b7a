import { expect, onTestFinished, test } from 'vitest';
import { launchWithExtension, openPanel } from '../support/devtools.ts';
import { serve } from '../support/serve.ts';
import { ExtensionPanel } from './extension-panel.ts';
import { openStillVillage, stepVillage } from './still-village.ts';
import { openTab } from './tab.ts';

const id = (name: string): string => `[data-testid=${name}]`;

test('the real panel reads the whole chain for a guard that spots a wolf', async () => {
  const server = await serve('demo');
  onTestFinished(server.close);
  const { browser, close } = await launchWithExtension({ dock: 'right' });
  onTestFinished(close);
  const page = await openTab(browser);
  await openStillVillage(page, `${server.url}?panel=off&seed=1`);
  await stepVillage(page, 1);
  const { panel: frame } = await openPanel(page);
  const panel = new ExtensionPanel(frame);
  const keyboard = frame.page().keyboard;

  // A guard's tree runs all along, and is never its innermost action.
  await panel.waitFor(id('agent-row'));
  await panel.click(id('filter'));
  await keyboard.sendCharacter('doing("guard") && doing("chase")');
  await panel.click(`${id('break-when')}:enabled`);
  await panel.click(id('break-submit'));
  await panel.waitFor(id('armed'));
  await panel.waitUntilObeyed();
  await stepVillage(page, 30_000);
  await panel.waitFor(id('hit'));

  await panel.click(id('maximise'));
  await panel.click(id('tab-why'));
  await expect.poll(() => panel.text('question')).toMatch(/^Why is guard-\d+ doing chase\?$/);
  const steps = await panel.texts(`${id('why-step')}:not([data-role=effect]) .what`);
  expect(steps.reverse()).toEqual([
    expect.stringMatching(/^Sensor \w+ wrote targetIs$/),
    expect.stringMatching(/^targetIs: \w+ → wolf$/),
    'Observer guard on targetIs was told that targetIs changed',
    expect.stringMatching(/ aborted$/),
    'chase started',
  ]);
  await expect
    .poll(() => panel.text('trail'))
    .toMatch(/^target is wolf-\d+by sensor sight at tick/);

  await panel.click(id('tab-decision'));
  await expect.poll(() => panel.texts('[data-running=true] > .pick')).toContain('chase');
  await panel.click('[data-name=patrol] .pick');
  await expect
    .poll(() => panel.texts(id('reason')))
    .toEqual([
      'chase has a higher priority, and is running.',
      '“target has an entity” holds.',
      expect.stringMatching(/^“targetIs == "?wolf"?” holds.$/),
    ]);
  await expect
    .poll(() => panel.texts(`${id('node')} ${id('source')}`))
    .toContainEqual(expect.stringMatching(/^guard.ts:\d+$/));

  await panel.click(id('why-key'));
  await expect
    .poll(() => panel.texts(`${id('why-step')} .what`))
    .toContain('Sensor sight wrote target');
});
