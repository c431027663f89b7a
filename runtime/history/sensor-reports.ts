import { Op, opOf } from '../protocol/events.ts';
import { runsOfPass } from './decode-event.ts';
import { changeBefore, tickOfChange, writerOfChange } from './key-past.ts';
import type { SensorReport } from './moment-view.ts';
import { EARLIER } from './segment.ts';
import { eventsBack, segmentsBack, type Place } from './stretches.ts';

const ENOUGH_TIMED_RUNS = 16;
/** How far back an agent's services are looked for. One that it never ran would cost the whole run. */
const SERVICE_TICKS = 1024;

/** The sensors that have run up to a place and are in no kind's set, such as a tree's services. */
export function servicesOf(place: Place): number[] {
  const services = new Set<number>();
  for (const [segment, end] of segmentsBack(place)) {
    for (const tally of segment.sensors.tallies) {
      if (tally.firstRanBy <= end) services.add(tally.writer);
    }
  }
  for (const { sensors } of place.segments[0].dictionary.shapes.values()) {
    for (const writer of sensors) services.delete(writer);
  }
  return [...services].sort((one, other) => one - other);
}

/** What a sensor has done for all agents, up to a place. */
export function reportSensor(place: Place, writer: number): SensorReport {
  let lastRan: number | undefined;
  let lastChanged: number | undefined;
  const sum = { runs: 0, timedRuns: 0, microseconds: 0 };
  let agreed = false;
  let differed = false;

  for (const [segment, end] of segmentsBack(place)) {
    const tally = segment.sensors.find(writer);
    const totals = tally && segment.sensors.totalsBefore(tally, end);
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

/**
 * The same reports, with the last run and the last change for one agent alone: of its kind's
 * sensors, and then of the services that it has run lately.
 */
export function reportSensorsOf(
  place: Place,
  serial: number,
  ofKind: readonly number[],
): SensorReport[] {
  const writers = [...ofKind, ...servicesOf(place)];
  const reports = writers.map((writer) => reportSensor(place, writer));
  const unseen = new Set(reports.filter(({ runs }) => runs > 0).map(({ sensor }) => sensor));
  const services = reports.slice(ofKind.length);
  const horizon = place.segments.at(-1)!.tickAt(place.end) - SERVICE_TICKS;
  const lastRan = new Map<object, number>();
  for (const event of eventsBack(place, serial)) {
    if (unseen.size === 0) break;
    if (opOf(event.segment.words[event.at]) !== Op.pass) continue;
    const tick = event.segment.tickAt(event.at);
    if (tick < horizon) for (const { sensor } of services.splice(0)) unseen.delete(sensor);
    for (const { sensor } of runsOfPass(event)) {
      if (unseen.delete(sensor as SensorReport['sensor'])) lastRan.set(sensor, tick);
    }
  }
  return reports.flatMap((report, index) => {
    if (index >= ofKind.length && !lastRan.has(report.sensor)) return [];
    const lastChanged = lastChangeBy(place, serial, writers[index], report.sensor.sensor.keys);
    return { ...report, lastRan: lastRan.get(report.sensor), lastChanged };
  });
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
      const hasChanges = (segment.sensors.find(writer)?.changedAt ?? 0) > 0;
      let change = hasChanges ? changeBefore(segment, cell, end) : 0;
      while (change !== 0 && writerOfChange(segment, cell, change) !== writer) {
        change = segment.chains.data[change + EARLIER];
      }
      if (writerOfChange(segment, cell, change) !== writer) continue;
      newest = Math.max(newest ?? 0, tickOfChange(segment, cell, change)!);
    }
  }
  return newest;
}
