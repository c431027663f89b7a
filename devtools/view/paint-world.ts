import type { Gap } from '../../runtime/history/history.ts';
import type { Lane } from '../../runtime/history/lanes.ts';
import { formatCount } from '../model/format-amount.ts';
import { tickOf, xOf, type Scale } from '../model/lane-shapes.ts';
import { roundUp } from '../model/round-up.ts';
import type { Marker } from '../model/timeline.ts';
import type { Sheet } from './use-canvas.ts';

const BAR = 3;
/** Markers take up this much of the top of the world's strip. */
export const MARKER_HEIGHT = 13;

/** The busiest tick under each bar, so that a spike shows however far out the view is. */
export function paintActivity(
  { pen, width, height, colour }: Sheet,
  scale: Scale,
  lane: Lane,
): void {
  const bars: number[] = [];
  for (let x = 0; x < width; x += BAR) {
    const from = tickOf(scale, x);
    const last = lane.indexAt(Math.max(from, tickOf(scale, x + BAR) - 1));
    const isRead = from < lane.lastTick + 1;
    bars.push(isRead ? lane.extent(Math.max(0, lane.indexAt(from)), last).most : -1);
  }
  const most = Math.max(1, ...bars);
  pen.fillStyle = colour('quiet');
  pen.globalAlpha = 0.5;
  bars.forEach((count, index) => {
    // By the root, or the tick that made all the agents would flatten every other.
    const size = Math.max(1, Math.sqrt(count / most) * (height - 8));
    if (count >= 0) pen.fillRect(index * BAR, height - size, BAR - 1, size);
  });
  pen.globalAlpha = 1;
}

/** A triangle for a finding, and a flag with its words for a note. */
export function paintMarkers(sheet: Sheet, scale: Scale, markers: readonly Marker[]): void {
  const { pen, width, colour } = sheet;
  const shown: { x: number; marker: Marker }[] = [];
  const taken = { finding: -Infinity, note: -Infinity };
  for (const marker of markers) {
    const x = Math.round(xOf(scale, marker.tick + 0.5));
    if (x < 0 || x > width || x < taken[marker.kind] + 4) continue;
    taken[marker.kind] = x;
    shown.push({ x, marker });
  }
  pen.strokeStyle = colour('raised');
  pen.lineJoin = 'round';
  pen.lineWidth = 2;
  shown.forEach(({ x, marker }, index) => {
    const isNote = marker.kind === 'note';
    const shape = new Path2D(isNote ? `M${x} 2h8l-2 3 2 3h-6.5v6H${x}z` : `M${x} 2l5 9h-10z`);
    pen.fillStyle = colour(isNote ? 'accent' : 'bad');
    pen.stroke(shape);
    pen.fill(shape);
    const room = (shown[index + 1]?.x ?? width) - x - 18;
    if (!isNote || pen.measureText(marker.text).width > room) return;
    pen.strokeText(marker.text, x + 11, 7);
    pen.fillText(marker.text, x + 11, 7);
  });
}

export function paintThinned(sheet: Sheet, scale: Scale, stretches: readonly Gap[]): void {
  const { pen, height, colour } = sheet;
  pen.save();
  pen.fillStyle = colour('warning');
  pen.globalAlpha = 0.12;
  for (const { from, to } of stretches) {
    pen.fillRect(xOf(scale, from), 0, xOf(scale, to + 1) - xOf(scale, from), height);
  }
  pen.restore();
}

export function paintGaps(sheet: Sheet, scale: Scale, gaps: readonly Gap[]): void {
  const { pen, width, height, colour } = sheet;
  for (const { from, to } of gaps) {
    const left = Math.max(-4, xOf(scale, from));
    const right = Math.min(width, Math.max(left + 3, xOf(scale, to + 1)));
    if (right <= 0 || left >= width) continue;
    pen.save();
    pen.beginPath();
    pen.rect(left, 0, right - left, height);
    pen.clip();
    pen.beginPath();
    for (let x = left - height; x < right; x += 7) {
      pen.moveTo(x, height);
      pen.lineTo(x + height, 0);
    }
    pen.strokeStyle = colour('warning');
    pen.lineWidth = 1;
    pen.globalAlpha = 0.35;
    pen.stroke();
    pen.restore();
  }
}

/** Ticks in round numbers, at least 70 pixels apart. */
export function paintRuler({ pen, width, height, colour }: Sheet, scale: Scale): void {
  const step = roundUp(Math.max(1, ((scale.to - scale.from) * 70) / width));
  pen.font = pen.font.replace('11px', '10px');
  for (let tick = Math.ceil(scale.from / step) * step; tick < scale.to; tick += step) {
    const x = Math.round(xOf(scale, tick));
    const label = formatCount(tick + 0);
    pen.fillStyle = colour('line');
    pen.fillRect(x, 4, 1, height - 4);
    pen.fillStyle = colour('quiet');
    if (x + 4 + pen.measureText(label).width < width) pen.fillText(label, x + 4, height / 2 + 1);
  }
}
