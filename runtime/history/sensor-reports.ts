import { Op, opOf } from '../protocol/events.ts';
import { runsOfPass } from './decode-event.ts';
import { changeBefore, tickOfChange, writerOfChange } from './key-past.ts';
import type { SensorReport } from './moment-view.ts';
import { EARLIER } from './segment.ts';
import { eventsBack, segmentsBack, type Place } from './stretches.ts';

const ENOUGH_TIMED_RUNS = 16;

/** What a sensor has done for all agents, up to a place. */
export function reportSensor(place: Place, writer: number): SensorReport {
  let lastRan: number | undefined;
  let lastChanged: number | undefined;
  const sum = { runs: 0, timedRuns: 0, microseconds: 0 };
  let agreed = false;
  let differed = false;

  for (const [segment, end] of segmentsBack(place)) {
    const tally = segment.sensors.tallies.get(writer);
    const totals = tally?.before(end);
    if (tally === undefined || totals === undefined) continue;
    sum.runs += totals.runs;
    sum.timedRuns += totals.timedRuns;
    sum.microseconds += totals.microseconds;
    if (totals.ranAt > 0) lastRan ??= segment.tickAt(totals.ranAt);
    if (totals.changedAt > 0) lastChanged ??= segment.tickAt(totals.changedAt);
    agreed ||= tally.agreedAt < end;
    differed ||= tally.differedAt < end;
  }
  return {
    sensor: place.segments[0].dictionary.writers.get(writer) as SensorReport['sensor'],
    runs: sum.runs,
    microseconds: sum.timedRuns < ENOUGH_TIMED_RUNS ? undefined : sum.microseconds / sum.timedRuns,
    lastRan,
    lastChanged,
    sameForAll: agreed && !differed,
  };
}

/** The same reports, with the last run and the last change for one agent alone. */
export function reportSensorsOf(
  place: Place,
  serial: number,
  writers: readonly number[],
): SensorReport[] {
  const reports = writers.map((writer) => reportSensor(place, writer));
  const unseen = new Set(reports.filter(({ runs }) => runs > 0).map(({ sensor }) => sensor));
  const lastRan = new Map<object, number>();
  for (const event of eventsBack(place, serial)) {
    if (unseen.size === 0) break;
    if (opOf(event.segment.words[event.at]) !== Op.pass) continue;
    for (const { sensor } of runsOfPass(event)) {
      const isNew = unseen.delete(sensor as SensorReport['sensor']);
      if (isNew) lastRan.set(sensor, event.segment.tickAt(event.at));
    }
  }
  return reports.map((report, index) => ({
    ...report,
    lastRan: lastRan.get(report.sensor),
    lastChanged: lastChangeBy(place, serial, writers[index], report.sensor.sensor.keys),
  }));
}

function lastChangeBy(
  place: Place,
  serial: number,
  writer: number,
  keys: readonly string[],
): number | undefined {
  let newest: number | undefined;
  for (const [segment, end] of segmentsBack(place)) {
    const form = segment.bySerial.get(serial)?.formAt(end);
    if (form === undefined || (newest !== undefined && newest >= segment.tickAt(end))) break;
    for (const [slot, { name }] of form.shape.keys.entries()) {
      if (!keys.includes(name)) continue;
      const cell = form.cell + 1 + slot;
      let change = changeBefore(segment, cell, end);
      while (change !== 0 && writerOfChange(segment, cell, change) !== writer) {
        change = segment.chains.data[change + EARLIER];
      }
      if (writerOfChange(segment, cell, change) !== writer) continue;
      newest = Math.max(newest ?? 0, tickOfChange(segment, cell, change)!);
    }
  }
  return newest;
}
