import { Stamp, type Pen } from './pen.ts';

/** The light of the sky through the day: the clock, then red, green and blue. */
const SKY = [
  [0, 80, 92, 165],
  [0.17, 80, 92, 165],
  [0.24, 240, 190, 180],
  [0.32, 255, 255, 255],
  [0.72, 255, 255, 255],
  [0.81, 255, 190, 145],
  [0.89, 80, 92, 165],
  [1, 80, 92, 165],
];

/** Light is soft, so its picture can be this many times smaller than the view. */
const COARSENESS = 4;

/** Tints the view by the time of day, and lets lamps shine through the dark. */
export class Lighting {
  /** 0 by day and 1 at night. */
  darkness = 0;
  readonly #pen = document.createElement('canvas').getContext('2d')!;
  readonly #glow = new Stamp(2, 2, 48, (pen) => {
    const fade = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
    fade.addColorStop(0, 'rgb(255 150 70 / 0.95)');
    fade.addColorStop(0.45, 'rgb(255 115 45 / 0.45)');
    fade.addColorStop(1, 'rgb(255 100 30 / 0)');
    pen.fillStyle = fade;
    pen.fillRect(-1, -1, 2, 2);
  });

  /** Lights what `view` has painted. `addLights` calls `glow` for each light. */
  apply(view: Pen, clock: number, addLights: () => void): void {
    const [red, green, blue] = skyAt(clock);
    this.darkness = (255 - red) / (255 - SKY[0][1]);
    if (blue === 255) return;

    const pen = this.#pen;
    const { width, height } = view.canvas;
    pen.canvas.width = Math.ceil(width / COARSENESS);
    pen.canvas.height = Math.ceil(height / COARSENESS);
    pen.fillStyle = `rgb(${red} ${green} ${blue})`;
    pen.fillRect(0, 0, width, height);
    pen.setTransform(new DOMMatrix().scale(1 / COARSENESS).multiply(view.getTransform()));
    pen.globalCompositeOperation = 'lighter';
    pen.globalAlpha = this.darkness;
    addLights();

    view.save();
    view.setTransform(COARSENESS, 0, 0, COARSENESS, 0, 0);
    view.globalCompositeOperation = 'multiply';
    view.drawImage(pen.canvas, 0, 0);
    view.restore();
  }

  glow(x: number, z: number, radius: number): void {
    this.#glow.draw(this.#pen, x, z, radius);
  }
}

function skyAt(clock: number): number[] {
  const next = SKY.findIndex(([time]) => time > clock);
  const [start, ...from] = SKY[next - 1];
  const [end, ...to] = SKY[next];
  const share = (clock - start) / (end - start);
  return from.map((value, channel) => value + (to[channel] - value) * share);
}
