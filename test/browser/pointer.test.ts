import type { Page } from 'puppeteer-core';
import { afterAll, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { click } from './pointer.ts';
import { openTab } from './tab.ts';

const browser = await launchBrowser();
afterAll(() => browser.close());

/** Two rows, each with a button that shows under the mouse. `clicked` lists the ids that were hit. */
async function openRows(): Promise<Page> {
  const page = await openTab(browser);
  await page.setContent(`<boardsight-panel><template shadowrootmode="open">
    <style>[role=row] { height: 30px } [role=row]:not(:hover) button { display: none }</style>
    <div role="row"><button id="first">Hold</button></div>
    <div role="row"><button id="second">Hold</button></div>
  </template></boardsight-panel>`);
  await page.evaluate(`
    window.root = document.querySelector('boardsight-panel').shadowRoot;
    window.clicked = [];
    root.addEventListener('click', ({ target }) => clicked.push(target.id));
  `);
  return page;
}

test('a click follows a row that moves just before the press, and nothing else is clicked', async () => {
  const page = await openRows();
  await page.evaluate(`
    const pushDown = () => (document.body.style.paddingTop = '30px');
    root.querySelector('#second').addEventListener('pointermove', pushDown);
  `);
  await click(page.mainFrame(), '#second');

  expect(await page.evaluate('[clicked, document.body.style.paddingTop]')).toEqual([
    ['second'],
    '30px',
  ]);
});

test('a click that the page loses after the press is not made again', async () => {
  const page = await openRows();
  await page.evaluate(`
    const button = root.querySelector('#first');
    button.addEventListener('pointerdown', () => (button.style.marginLeft = '200px'));
  `);
  await click(page.mainFrame(), '#first');

  expect(await page.evaluate('clicked')).not.toContain('first');
});
