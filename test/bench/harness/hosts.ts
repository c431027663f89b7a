import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import type { Browser, Page } from 'puppeteer-core';
import sirv from 'sirv';
import { launchBrowser } from '../../support/browser.ts';
import type { Measurement, Order } from '../measure.ts';
import type { Entry, Flavour } from '../suite.ts';
import type { Workshop } from './workshop.ts';

export type Place = 'node' | 'chromium';

/** An isolated page has a clock of 5 microseconds, and a process of its own. */
const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

const PAGE = '<!doctype html><title>Benchmark</title><body style="margin: 0">';

/** Runs each entry alone: in a new Node process, or in a new page. */
export class Hosts {
  readonly workshop: Workshop;
  #server: Server | undefined;
  #browser: Browser | undefined;

  constructor(workshop: Workshop) {
    this.workshop = workshop;
  }

  async run(entry: Entry, place: Place, wantsGarbage: boolean): Promise<Measurement> {
    const [module, name, ...parameters] = entry.run;
    const path = await this.workshop.bundle(module, entry);
    const order = { url: `/${path}`, name, parameters, wantsGarbage };
    if (place === 'chromium') return this.#runInPage(order);

    const { folder } = this.workshop;
    const { stdout } = await promisify(execFile)(process.execPath, [
      '--expose-gc',
      join(folder, await this.workshop.bundle('harness/in-node')),
      JSON.stringify({ ...order, url: pathToFileURL(join(folder, path)) }),
    ]);
    return JSON.parse(stdout) as Measurement;
  }

  /** Opens an empty page, in which `bench` is a module under test/bench. */
  async open(browser: Browser, module: string, flavour?: Flavour): Promise<Page> {
    const path = await this.workshop.bundle(module, flavour);
    const page = await browser.newPage();
    await page.goto(await this.#address());
    await page.evaluate(`import('/${path}').then((module) => { window.bench = module; })`);
    return page;
  }

  async browser(): Promise<Browser> {
    return (this.#browser ??= await launchBrowser({
      args: ['--js-flags=--expose-gc', '--enable-precise-memory-info'],
      defaultViewport: { width: 1440, height: 800 },
      protocolTimeout: 0,
    }));
  }

  async closeBrowser(): Promise<void> {
    await this.#browser?.close();
    this.#browser = undefined;
  }

  async close(): Promise<void> {
    await this.closeBrowser();
    this.#server?.close();
  }

  async #runInPage(order: Order): Promise<Measurement> {
    const page = await this.open(await this.browser(), 'harness/in-page');
    try {
      return (await page.evaluate(`bench.carryOutInPage(${JSON.stringify(order)})`)) as Measurement;
    } finally {
      await page.close();
    }
  }

  async #address(): Promise<string> {
    if (this.#server === undefined) {
      const { folder } = this.workshop;
      await writeFile(join(folder, 'index.html'), PAGE);
      const serve = sirv(folder, {
        dev: true,
        setHeaders: (response) => response.setHeaders(new Map(Object.entries(ISOLATION))),
      });
      this.#server = createServer(serve).listen(0, '127.0.0.1');
      await once(this.#server, 'listening');
    }
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}/`;
  }
}
