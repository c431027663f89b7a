import { mountPanel } from 'boardsight/panel';
import { play } from '../history/trace.ts';
import { percentile, type Measurement } from '../measure.ts';
import { longestBlock, timeFrames } from './frames.ts';

const FRAMES = 60;
const SORTED_COLUMNS = ['agent', 'kind', 'doing', 'thought'];

/** The built panel, driven by the DOM events that a user's hands would cause. */
class Driver {
  readonly #root = document.querySelector('boardsight-panel')!.shadowRoot!;

  all(testId: string, inside = ''): HTMLElement[] {
    return [...this.#root.querySelectorAll<HTMLElement>(`[data-testid=${testId}] ${inside}`)];
  }

  one(testId: string): HTMLElement {
    return this.all(testId)[0];
  }

  has(selector: string): boolean {
    return this.#root.querySelector(selector) !== null;
  }

  clickOneOf(frame: number, testId: string, inside?: string): void {
    const choices = this.all(testId, inside);
    choices[frame % choices.length].click();
  }

  filter(text: string): void {
    const input = this.one('filter') as HTMLInputElement;
    input.value = text;
    input.dispatchEvent(new InputEvent('input', { bubbles: true }));
  }

  /** The 95th percentile of a gesture's frames. It throws unless they change what the panel shows. */
  async time(shownIn: string, act: (frame: number) => void): Promise<number> {
    const shown = new Set<string | undefined>();
    const times = await timeFrames(FRAMES, (frame) => {
      shown.add(this.all(shownIn).at(0)?.textContent);
      act(frame);
    });
    if (shown.size < 3) throw new Error(`The panel's "${shownIn}" did not follow the input.`);
    return percentile(times, 0.95);
  }
}

async function scrub(driver: Driver): Promise<number> {
  const strip = driver.one('world-strip');
  const { left, top, width, height } = strip.getBoundingClientRect();
  const point = (type: string, share: number): void => {
    const place = { clientX: left + width * share, clientY: top + height / 2 };
    strip.dispatchEvent(new PointerEvent(type, place));
  };
  // Only a real pointer can be captured.
  strip.setPointerCapture = () => {};
  point('pointerdown', 0.01);
  const time = await driver.time('tick', (frame) => point('pointermove', (frame + 0.5) / FRAMES));
  point('pointermove', 0.7);
  point('lostpointercapture', 0.7);
  return time;
}

/** A village that has run up to this many events, in a panel that fills the page. */
export async function panel(agents: number, events: number): Promise<Measurement> {
  const { ai, inspector } = play('village', agents, events);
  const element = document.body.appendChild(document.createElement('div'));
  element.style.height = '100vh';
  // With 10,000 agents, the default cap would drop some of the events.
  mountPanel(inspector, element, { keep: 2 ** 30 });
  const driver = new Driver();

  const start = performance.now();
  const loading = await longestBlock(
    'the history',
    () => driver.one('tick')?.dataset.tick === String(ai.tick),
  );
  const load = performance.now() - start;
  driver.one('tab-findings').click();
  const findings = await longestBlock('findings', () => !driver.has('.findings-frame progress'));
  driver.one('tab-why').click();
  driver.clickOneOf(0, 'agent-row');

  const scrubbing = await scrub(driver);
  const selecting = await driver.time('board-name', (frame) =>
    driver.clickOneOf(frame, 'agent-row'),
  );
  const why = await driver.time('question', (frame) =>
    driver.clickOneOf(frame, 'key-row', '[role=rowheader]'),
  );
  const sorting = await driver.time('agent-rows', (frame) =>
    driver.one(`sort-${SORTED_COLUMNS[(frame >> 1) % SORTED_COLUMNS.length]}`).click(),
  );
  const filtering = await driver.time('agent-count', (frame) =>
    driver.filter(frame % 2 ? `hunger > ${frame / FRAMES / 2}` : `guard-${frame / 2}`),
  );

  driver.one('find').click();
  const searching = await longestBlock('the search', () =>
    /result/.test(driver.one('result-count')?.textContent ?? ''),
  );
  const held = driver.one('event-count').textContent;
  const [, digits, scale] = /([\d.,]+)([KM]?) events/.exec(held)!;
  return {
    'events held': Number(digits.replaceAll(',', '')) * ({ K: 1e3, M: 1e6 }[scale] ?? 1),
    'load, ms': load,
    'scrubbing, ms': scrubbing,
    'selecting, ms': selecting,
    'filtering, ms': filtering,
    'sorting, ms': sorting,
    'Why, ms': why,
    'longest block in loading, ms': loading,
    'longest block in findings, ms': findings,
    'longest block in search, ms': searching,
  };
}
