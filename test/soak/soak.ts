// Runs the village for a long time with agents coming and going, the overlay on and the real
// DevTools panel open. Prints a row a minute, and fails on an error, a gap or a lost connection.
// Usage: npx tsx test/soak/soak.ts [minutes]
import { setTimeout as sleep } from 'node:timers/promises';
import { launchWithExtension, openPanel } from '../support/devtools.ts';
import { megabytesOf } from '../support/page-memory.ts';
import { serve } from '../support/serve.ts';

const minutes = Number(process.argv[2] ?? 30);

/** Painting in software would take a whole core, so frames are few and a timer does the stepping. */
const SLOW_FRAMES = `
  requestAnimationFrame = (callback) => setTimeout(() => callback(performance.now()), 1000);
  cancelAnimationFrame = clearTimeout;`;

/** Each second, between 1 and 40 agents leave, and as many new ones arrive. */
const CHURN = `
  setInterval(() => village.step(), 50);
  window.arrivals = 0;
  setInterval(() => {
    const count = 1 + (village.ai.tick % 40);
    village.setPopulation(240 - count);
    village.setPopulation(240);
    arrivals += count;
  }, 1000);`;

const server = await serve('demo');
const { browser, close } = await launchWithExtension();
const problems: string[] = [];
try {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.evaluateOnNewDocument(SLOW_FRAMES);
  await page.goto(`${server.url}?panel=off&seed=1&population=240`);
  await page.waitForFunction('window.village', { polling: 200 });
  const { devtools, panel } = await openPanel(page);
  for (const side of [page, devtools])
    side.on('pageerror', (error) => problems.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  const text = async (id: string): Promise<string> =>
    (await panel.$$eval(`>>> [data-testid=${id}]`, (all) => all[0]?.textContent)) ?? '';
  while ((await text('agent-row')) === '') await sleep(200);
  await panel.$eval('>>> [data-testid=agent-row]', (row) => (row as HTMLElement).click());
  await page.evaluate(CHURN);

  const start = performance.now();
  console.log('minute\ttick\tarrivals\tgame MB\tpanel MB\tboard\tpanel says');
  for (let minute = 1; minute <= minutes; minute++) {
    await sleep(start + minute * 60_000 - performance.now());
    const says = `${await text('connection')}. ${await text('history')}`;
    if (!/^Live\..*no gaps/.test(says)) problems.push(`Minute ${minute}: ${says}`);
    const row = [
      minute,
      await page.evaluate('village.ai.tick'),
      await page.evaluate('arrivals'),
      (await megabytesOf(page.mainFrame())).toFixed(1),
      (await megabytesOf(panel)).toFixed(1),
      await text('board-name'),
      says,
    ];
    console.log(row.join('\t'));
  }
} finally {
  await close();
  await server.close();
}
console.log(problems.length === 0 ? 'No errors and no gaps.' : problems.join('\n'));
process.exitCode = problems.length === 0 ? 0 : 1;
