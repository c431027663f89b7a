import { formatNumber } from '../../runtime/protocol/format-value.ts';
import type { BoardInfo, Detail, WorldView } from '../../runtime/protocol/world-view.ts';
import {
  NOISE_DETAIL,
  PERCEPT_DETAIL,
  SENSES_DETAIL,
  VERDICT_DETAIL,
  type VERDICTS,
} from '../../runtime/sensors/perception-details.ts';
import type { Entity } from '../../runtime/values/value-type.ts';
import type { Vector3 } from '../../runtime/values/vector.ts';
import { formatSeconds } from './format-amount.ts';

type Verdict = (typeof VERDICTS)[number];

/** Whether an agent sees a tracked entity, and why. */
export interface Sighting {
  readonly entity: Entity;
  readonly verdict: string;
  readonly reason: string;
  /** What was measured when the verdict last changed; empty if nothing could be. */
  readonly measured: string;
}

/** A thing that an agent perceives or remembers. */
export interface Percept {
  /** Undefined for a noise that no entity made. */
  readonly entity: Entity | undefined;
  readonly state: 'sees' | 'hears' | 'saw' | 'heard';
  readonly place: Vector3;
  /** Seconds since it was there; undefined while it is perceived. */
  readonly age: number | undefined;
}

export interface SensesReport {
  /** One sentence for each of the agent's perceptions. */
  readonly abilities: readonly string[];
  readonly sightings: readonly Sighting[];
  readonly percepts: readonly Percept[];
}

/** Reads what perception recorded about an agent. */
export function sensesOf(world: WorldView, agent: BoardInfo): SensesReport {
  const details = world.detailsOf(agent);
  const of = (...schemas: { name: string }[]): Detail[] =>
    details.filter(({ schema }) => schemas.some(({ name }) => name === schema));
  const senses = of(SENSES_DETAIL);
  // A verdict does not say which perception gave it, so limits are quoted only if there is one.
  const sighted = senses.filter(({ fields }) => Number(fields.noticeRadius) > 0);
  const sight = sighted.length === 1 ? sighted[0] : undefined;
  return {
    abilities: senses.map(abilityOf),
    sightings: of(VERDICT_DETAIL).map((detail) => sightingOf(detail, sight)),
    percepts: of(PERCEPT_DETAIL, NOISE_DETAIL)
      .map((detail) => perceptOf(detail, world))
      .sort((a, b) => (a.age ?? -1) - (b.age ?? -1)),
  };
}

function figure({ fields }: Detail, field: string): string {
  return formatNumber(Number(fields[field]), 1);
}

function abilityOf(senses: Detail): string {
  const { noticeRadius, coneDegrees, hearingRadius, memorySeconds } = senses.fields;
  const cone =
    Number(coneDegrees) >= 360 ? 'all round' : `in a ${figure(senses, 'coneDegrees')}° cone`;
  return [
    Number(noticeRadius) > 0
      ? `Sees ${cone}, noticing within ${figure(senses, 'noticeRadius')} ` +
        `and losing beyond ${figure(senses, 'loseRadius')}.`
      : 'Has no sight.',
    Number(hearingRadius) > 0
      ? `Hears within ${figure(senses, 'hearingRadius')}.`
      : 'Has no hearing.',
    `Remembers for ${memorySeconds === Infinity ? 'ever' : formatSeconds(Number(memorySeconds))}.`,
  ].join(' ');
}

function sightingOf(detail: Detail, sight: Detail | undefined): Sighting {
  const { verdict, distance, degrees } = detail.fields;
  const halfCone = sight && formatNumber(Number(sight.fields.coneDegrees) / 2, 1);
  const reasons: Record<Verdict, string> = {
    'not in the group': 'It is not in the group of things that this agent looks for.',
    'no position': 'The world gives no position for one of the two.',
    'out of range': sight
      ? `It must come within ${figure(sight, 'noticeRadius')} to be noticed.`
      : 'It is too far away to be noticed.',
    'outside the cone': sight
      ? `It is in range, but more than ${halfCone}° off the agent's facing.`
      : 'It is in range, but the agent faces elsewhere.',
    filtered: "It is in range and in the cone, but the perception's filter turns it down.",
    blocked: "It is in range and in the cone, but the game's line-of-sight test says no.",
    seen: 'It is in range and in the cone, and nothing is in the way.',
  };
  const measured = [
    Number.isNaN(distance) ? [] : `${figure(detail, 'distance')} away`,
    Number.isNaN(degrees) ? [] : `${formatNumber(Number(degrees), 0)}° off the facing`,
  ];
  return {
    entity: detail.subject,
    verdict: String(verdict),
    reason: Object.hasOwn(reasons, verdict) ? reasons[verdict as Verdict] : '',
    measured: measured.flat().join(', '),
  };
}

function perceptOf({ fields, subject, subjectIsEntity }: Detail, world: WorldView): Percept {
  const present = fields.state === 'perceived';
  const [now, before] =
    fields.sense === 'sight' ? (['sees', 'saw'] as const) : (['hears', 'heard'] as const);
  const state = present ? now : before;
  const place = { x: Number(fields.x), y: Number(fields.y), z: Number(fields.z) };
  // The recorded place of a thing in sight is where it was first noticed.
  if (state === 'sees' && subjectIsEntity) world.positionOf(subject, place);
  return {
    entity: subjectIsEntity ? subject : undefined,
    state,
    place,
    age: present ? undefined : world.time - Number(fields.time),
  };
}
