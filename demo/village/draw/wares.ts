import type { Body } from '../world/body.ts';
import { box, line, oval, type Pen } from './pen.ts';

const HANDLE = '#6b4a32';
const GLOW = '#ff8a2a';

/** From its grip. With no turn, it points up. */
export function paintSword(pen: Pen, x: number, y: number, turn: number, blade = '#eef3f8'): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(turn);
  line(pen, 'rgb(40 45 60 / 0.6)', 0.2, 0, -0.25, 0, -1.25);
  line(pen, blade, 0.13, 0, -0.25, 0, -1.25);
  line(pen, HANDLE, 0.11, 0, 0.08, 0, -0.2);
  line(pen, '#e3b94f', 0.1, -0.17, -0.22, 0.17, -0.22);
  pen.restore();
}

/** Seen from its end. */
export function paintLog(pen: Pen, x: number, y: number): void {
  oval(pen, HANDLE, x, y, 0.23);
  oval(pen, '#dcb67c', x, y, 0.16);
}

export function paintMeat(pen: Pen): void {
  line(pen, '#fff6e3', 0.16, 0, -0.2, 0.7, -0.45);
  oval(pen, '#fff6e3', 0.75, -0.47, 0.15);
  oval(pen, '#8f2a26', -0.1, -0.15, 0.5, 0.34);
  oval(pen, '#d9605a', -0.15, -0.22, 0.34, 0.2);
}

/** The smith's apron, with the tool in use or else the latest thing picked up. */
export function paintSmithsGear(pen: Pen, { pose, wares }: Body, time: number): void {
  box(pen, '#7a4a28', -0.12, -1.15, 0.46, 0.72, 0.1);
  if (pose === 'hammering' || pose === 'mining') {
    paintBlows(pen, pose === 'hammering', (time * 1.8) % 1);
  } else if (pose === 'smelting') {
    line(pen, '#33363d', 0.08, 0.25, -0.95, 1.1, -1.5);
    oval(pen, GLOW, 1.15, -1.55, 0.2);
  } else if (wares.has('sword')) {
    paintSword(pen, 0.5, -0.8, 0.25);
  } else if (wares.has('logs')) {
    for (const [x, y] of [
      [0.4, -0.8],
      [0.78, -0.8],
      [0.6, -1.12],
    ])
      paintLog(pen, x, y);
  } else if (wares.has('iron')) {
    box(pen, '#b9c0cb', 0.25, -0.95, 0.65, 0.24, 0.06);
  } else if (wares.has('ore')) {
    oval(pen, '#76706b', 0.55, -0.88, 0.34, 0.28);
    oval(pen, '#d98544', 0.6, -0.93, 0.13);
  }
}

/** A slow lift and a quick fall, with sparks from the blow before. */
function paintBlows(pen: Pen, isAtAnvil: boolean, phase: number): void {
  const lift = phase < 0.8 ? phase / 0.8 : (1 - phase) / 0.2;
  if (isAtAnvil) line(pen, GLOW, 0.13, 0.75, -1.02, 1.65, -1.02);
  pen.save();
  pen.translate(0.25, -1.1);
  pen.rotate(-0.15 - lift * 1.4);
  line(pen, HANDLE, 0.1, 0, 0, 0.85, 0);
  if (isAtAnvil) box(pen, '#454a54', 0.7, -0.22, 0.3, 0.44, 0.05);
  else line(pen, '#b9c0cb', 0.11, 0.72, -0.42, 0.9, 0, 0.72, 0.42);
  pen.restore();
  if (phase > 0.5) return;
  for (let spark = 0; spark < 6; spark++) {
    const [angle, reach] = [-0.2 - spark * 0.5, 0.2 + phase * 2];
    const [x, y] = [1.15 + Math.cos(angle) * reach, -1.05 + Math.sin(angle) * reach];
    oval(pen, isAtAnvil ? '#ffe06a' : '#d8d2c8', x, y, 0.09 * (1.1 - 2 * phase));
  }
}
