/** A canvas context whose units are metres, with y running south and heights drawn upwards. */
export type Pen = CanvasRenderingContext2D;

export function oval(pen: Pen, colour: string, x: number, y: number, rx: number, ry = rx): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(x, y, rx, ry, 0, 0, 2 * Math.PI);
  pen.fill();
}

/** A rectangle from its top left corner. */
export function box(
  pen: Pen,
  colour: string,
  x: number,
  y: number,
  width: number,
  height: number,
  rounding = 0,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x, y, width, height, rounding);
  pen.fill();
}

/** Fills the shape with these corners, given as x, y, x, y and so on. */
export function shape(pen: Pen, colour: string, ...corners: number[]): void {
  pen.fillStyle = colour;
  trace(pen, corners);
  pen.fill();
}

export function line(pen: Pen, colour: string, width: number, ...corners: number[]): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  trace(pen, corners);
  pen.stroke();
}

function trace(pen: Pen, corners: number[]): void {
  pen.beginPath();
  for (let at = 0; at < corners.length; at += 2) pen.lineTo(corners[at], corners[at + 1]);
}

export const SHADOW = 'rgb(20 45 30 / 0.26)';

/** A picture that is painted once and stamped many times. */
export class Stamp {
  readonly #canvas = document.createElement('canvas');
  readonly #width: number;
  readonly #height: number;

  /** The size is in metres, and `paint` has its origin in the middle. */
  constructor(width: number, height: number, pixelsPerMetre: number, paint: (pen: Pen) => void) {
    this.#width = width;
    this.#height = height;
    this.#canvas.width = width * pixelsPerMetre;
    this.#canvas.height = height * pixelsPerMetre;
    const pen = this.#canvas.getContext('2d')!;
    pen.scale(pixelsPerMetre, pixelsPerMetre);
    pen.translate(width / 2, height / 2);
    paint(pen);
  }

  draw(pen: Pen, x: number, y: number, scale = 1): void {
    const width = this.#width * scale;
    const height = this.#height * scale;
    pen.drawImage(this.#canvas, x - width / 2, y - height / 2, width, height);
  }
}
