import { shorten } from '../../overlay/shapes/text.ts';
import type { Finding } from '../../runtime/history/findings/finding.ts';
import { ABSENT, numberOf, type LaneValue } from '../../runtime/history/lanes.ts';
import { formatNumber } from '../../runtime/protocol/format-value.ts';
import { isPlotted, plotOf, runsOf, xOf, type Run, type Scale } from '../model/lane-shapes.ts';
import type { Track } from '../model/timeline.ts';
import type { Sheet } from './use-canvas.ts';

const MARGIN = 3;
/** The pixels that a vector's span should have, on average, for its figures. */
const SPAN_ROOM = 40;
const ACTION_COLOURS = ['accent', 'float', 'vector3', 'symbol', 'bool', 'entity'];
const AXIS_OPACITY = [1, 0.35, 0.65];

/** Gives the words for the value of an entry. */
type Namer = (index: number) => string;

export function paintLane(sheet: Sheet, scale: Scale, track: Track, nameOf: Namer): void {
  const runs = runsOf(track.lane, scale);
  // A place that seldom changes says more in figures than as three flat lines.
  const isSparse = track.key?.type === 'vector3' && runs.length * SPAN_ROOM < scale.width;
  const plots = isPlotted(track.key) && track.lane.varies && !isSparse;
  for (const run of runs) {
    const value = track.lane.values[run.last];
    if (value === undefined && track.key !== undefined) paintUnset(sheet, run);
    if (isPlotted(track.key) && isBroken(value))
      paintBar(sheet, run, 'bad', () => nameOf(run.last));
    else if (!plots) paintSpan(sheet, run, track, nameOf);
  }
  if (plots) paintPlot(sheet, runs, track);
  sheet.pen.globalAlpha = 1;
  sheet.pen.fillStyle = sheet.colour('bad');
  for (const { left, first, last } of runs) {
    const failed = track.lane.kinds[first] === 'failure' || track.lane.kinds[last] === 'failure';
    if (failed) sheet.pen.fillRect(left - 2, 1, 2, sheet.height - 2);
  }
}

/** Underlines the ticks over which a lane had findings. */
export function paintFindings(sheet: Sheet, scale: Scale, findings: readonly Finding[]): void {
  sheet.pen.fillStyle = sheet.colour('bad');
  for (const { from, to } of findings) {
    const left = xOf(scale, from);
    sheet.pen.fillRect(left, sheet.height - 2, Math.max(3, xOf(scale, to + 1) - left), 2);
  }
}

function isBlank(value: LaneValue): boolean {
  return value === undefined || value === ABSENT;
}

function isBroken(value: LaneValue): boolean {
  if (isBlank(value)) return false;
  return [0, 1, 2].some((axis) => !Number.isFinite(numberOf(value, axis)));
}

/** A field of dots, which no value is ever drawn as. */
function paintUnset({ pen, height, colour }: Sheet, { left, right }: Run): void {
  const hasWord = right - left > 48;
  pen.fillStyle = colour('quiet');
  pen.globalAlpha = 0.6;
  for (let x = Math.ceil((left + (hasWord ? 38 : 0)) / 6) * 6; x < right - 1; x += 6) {
    pen.fillRect(x, Math.floor(height / 2) + (x % 12 === 0 ? -3 : 2), 1, 1);
  }
  if (!hasWord) return;
  pen.save();
  pen.globalAlpha = 0.8;
  pen.font = `italic ${pen.font}`;
  pen.fillText('unset', left + 6, height / 2 + 0.5);
  pen.restore();
}

function paintSpan(sheet: Sheet, run: Run, { lane, key }: Track, nameOf: Namer): void {
  const { pen, height } = sheet;
  // Of several entries in one pixel, one that has a value must not be lost behind the others.
  const isFaint = isBlank(lane.values[run.last]) || lane.values[run.last] === false;
  const index = isFaint ? Math.max(run.first, run.last - 1) : run.last;
  const value = lane.values[index];
  if (isBlank(value)) return;
  if (key === undefined) {
    paintBar(sheet, run, actionColour(value as string), () => nameOf(index));
  } else if (key.type !== 'bool') {
    paintBar(sheet, run, value === null ? 'quiet' : key.type, () => nameOf(index));
  } else {
    const thickness = value ? 8 : 1;
    pen.globalAlpha = 0.75;
    pen.fillStyle = sheet.colour('bool');
    pen.beginPath();
    const top = Math.round((height - thickness) / 2);
    pen.roundRect(run.left, top, Math.max(1, run.right - run.left), thickness, 2);
    pen.fill();
  }
}

function paintBar(sheet: Sheet, { left, right }: Run, colour: string, label: () => string): void {
  const { pen, height } = sheet;
  const width = Math.max(1, right - left - 1);
  pen.fillStyle = sheet.colour(colour);
  pen.globalAlpha = width < 4 ? 0.55 : 0.24;
  if (width < 4) return pen.fillRect(left, 2, width, height - 4);
  pen.beginPath();
  pen.roundRect(left, 2, width, height - 4, 3);
  pen.fill();
  if (width < 26) return;
  pen.save();
  pen.clip();
  pen.globalAlpha = 1;
  pen.fillText(shorten(label(), 'plain', width - 8), left + 5, height / 2 + 0.5);
  pen.restore();
}

function paintPlot(sheet: Sheet, runs: readonly Run[], { lane, key }: Track): void {
  const { pen, height, colour } = sheet;
  const { paths, least, most } = plotOf(lane, runs, key!, height - MARGIN * 2);
  pen.save();
  pen.translate(0, MARGIN);
  pen.strokeStyle = colour(key!.type);
  pen.lineWidth = 1.25;
  pen.lineJoin = 'bevel';
  paths.forEach((path, axis) => {
    pen.globalAlpha = AXIS_OPACITY[axis];
    pen.stroke(new Path2D(path));
  });
  pen.restore();
  if (paths[0] === '') return;
  pen.save();
  pen.globalAlpha = 1;
  pen.font = pen.font.replace('11px', '9px');
  pen.textAlign = 'right';
  pen.fillStyle = colour('quiet');
  pen.strokeStyle = colour('ground');
  pen.lineWidth = 3;
  pen.lineJoin = 'round';
  const labels =
    least === most
      ? [[most, height / 2 - 6]]
      : [
          [most, 6],
          [least, height - 5],
        ];
  for (const [number, y] of labels) {
    pen.strokeText(formatNumber(number), sheet.width - 4, y);
    pen.fillText(formatNumber(number), sheet.width - 4, y);
  }
  pen.restore();
}

/** An action has the same colour on every agent, and in every run. */
function actionColour(name: string): string {
  let hash = 0;
  for (const letter of name) hash = (hash * 31 + letter.codePointAt(0)!) % 65_521;
  return ACTION_COLOURS[hash % ACTION_COLOURS.length];
}
