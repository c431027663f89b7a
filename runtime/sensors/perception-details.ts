import type { DetailField, DetailSchema } from '../agents/details.ts';

// What perception tells the debugger. Readers go by these schema and field names, and recordings
// hold them. A detail is written when it changes, not on every tick.

export const SENSES = ['sight', 'hearing'] as const;

/** How a thing was perceived. */
export type Sense = (typeof SENSES)[number];

/** In the order in which sight tests them, so a later verdict is closer to being seen. */
export const VERDICTS = [
  'not in the group',
  'no position',
  'out of range',
  'outside the cone',
  'filtered',
  'blocked',
  'seen',
] as const;

/** What an agent can sense. The subject counts the agent's perceptions from 0; most have one. */
export const SENSES_DETAIL: DetailSchema = {
  name: 'senses',
  subject: 'number',
  fields: [
    // Things are noticed within this distance. 0 for an agent with no sight.
    { name: 'noticeRadius' },
    // A thing that is seen stays seen up to this distance.
    { name: 'loseRadius' },
    // The cone's whole width on the ground, centred on the facing. 360 is all round.
    { name: 'coneDegrees' },
    // How far a noise of loudness 1 is heard. 0 for an agent with no hearing.
    { name: 'hearingRadius' },
    // How long a lost thing is remembered. It may be Infinity.
    { name: 'memorySeconds' },
  ],
};

const PERCEPT_FIELDS: readonly DetailField[] = [
  // The sense that perceives it, or that last did.
  { name: 'sense', choices: SENSES },
  // A noise is `perceived` for the one turn on which it is heard.
  { name: 'state', choices: ['perceived', 'remembered'] },
  // Where it was last seen or heard. While it is in sight, this stays where it was first noticed:
  // follow the entity instead.
  { name: 'x' },
  { name: 'y' },
  { name: 'z' },
  // The `ai.time` at which it was there. A memory's age is the present time less this.
  { name: 'time' },
];

/** A thing that an agent perceives or remembers. It ends when the thing is forgotten. */
export const PERCEPT_DETAIL: DetailSchema = {
  name: 'percept',
  subject: 'entity',
  fields: PERCEPT_FIELDS,
};

/** The latest noise that no entity made. It has a percept's fields and the subject of `senses`. */
export const NOISE_DETAIL: DetailSchema = {
  name: 'noise',
  subject: 'number',
  fields: PERCEPT_FIELDS,
};

/** Why an agent does or does not see a tracked entity. */
export const VERDICT_DETAIL: DetailSchema = {
  name: 'verdict',
  subject: 'entity',
  fields: [
    { name: 'verdict', choices: VERDICTS },
    // How far away it was when the verdict changed. NaN if either of the two has no position.
    { name: 'distance' },
    // How far off the agent's facing it was then, from 0 to 180. NaN with no position or facing.
    { name: 'degrees' },
  ],
};
