import type { Frame } from 'puppeteer-core';
import { pointAt } from './pointer.ts';

/** Works the timeline with a real mouse, and reads what it has drawn. */
export class TimelineDriver {
  readonly #frame: Frame;

  constructor(frame: Frame) {
    this.#frame = frame;
  }

  tick(): Promise<number> {
    return this.#frame.$eval('>>> [data-testid=playhead]', (needle) => Number(needle.ariaValueNow));
  }

  shown(): Promise<{ from: number; span: number }> {
    return this.#frame.$eval('>>> [data-testid=playhead]', (needle) => {
      const { from, to } = (needle as HTMLElement).dataset;
      return { from: Number(from), span: Number(to) - Number(from) };
    });
  }

  async drag(from: number, to: number, strip = '[data-testid=world-strip]'): Promise<void> {
    await pointAt(this.#frame, strip);
    const canvas = await this.#frame.$(`>>> ${strip}`);
    const { x, y, width, height } = (await canvas!.boundingBox())!;
    const { mouse } = this.#frame.page();
    await mouse.move(x + width * (await this.#shareOf(from)), y + height * 0.7);
    await mouse.down();
    await mouse.move(x + width * (await this.#shareOf(to)), y + height * 0.7, { steps: 5 });
    await mouse.up();
  }

  /** Whether a canvas has a firm pixel of about this `r,g,b` over a tick. */
  async hasColour(strip: string, tick: number, colour: string): Promise<boolean> {
    return this.#frame.$eval(
      `>>> ${strip}`,
      (element, share, parts) => {
        const canvas = element as HTMLCanvasElement;
        const { data } = canvas
          .getContext('2d')!
          .getImageData(canvas.width * share, 0, 1, canvas.height);
        const isNear = (at: number) =>
          parts.every((part, index) => Math.abs(data[at - 3 + index] - part) < 6);
        return data.some((opacity, at) => at % 4 === 3 && opacity > 100 && isNear(at));
      },
      await this.#shareOf(tick),
      colour.split(',').map(Number),
    );
  }

  async #shareOf(tick: number): Promise<number> {
    const { from, span } = await this.shown();
    return (tick + 0.5 - from) / span;
  }
}
