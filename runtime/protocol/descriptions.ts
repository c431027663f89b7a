import * as v from 'valibot';
import { MAX_KEYS, MAX_NAME_LENGTH } from '../values/checks.ts';
import { VALUE_TYPES } from '../values/value-type.ts';

// Things that events refer to by number. Each segment spells out the ones it needs, as JSON.

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const name = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

const keySchema = v.object({
  name,
  type: v.picklist(VALUE_TYPES),
  range: v.optional(v.tuple([v.number(), v.number()])),
  direction: v.optional(v.boolean()),
});

const writerSchema = v.object({
  is: v.literal('writer'),
  kind: v.picklist(['sensor', 'action', 'observer', 'game', 'debugger']),
  name,
  /** Keeps apart stock actions of one name that were made on different lines. */
  variant: v.optional(v.number()),
  sensor: v.optional(
    v.object({
      kind: v.picklist(['global', 'global target', 'local', 'local target']),
      keys: v.array(v.string()),
      interval: v.number(),
      /** The kind that first used it, which keeps apart like-named sensors of two kinds. */
      of: v.string(),
    }),
  ),
});

/** What boards of one kind, one shared board, or variables of one type have in common. */
const shapeSchema = v.object({
  is: v.literal('shape'),
  role: v.picklist(['agent', 'shared', 'variable']),
  kind: name,
  keys: v.pipe(v.array(keySchema), v.maxLength(MAX_KEYS)),
  /** The numbers of the writers that are the kind's sensors, in the order that they run. */
  sensors: v.array(count),
});

const detailSchema = v.object({
  is: v.literal('detail'),
  name: v.string(),
  subject: v.picklist(['entity', 'number']),
  definition: v.optional(v.string()),
  fields: v.array(v.object({ name: v.string(), choices: v.optional(v.array(v.string())) })),
});

const stackSchema = v.object({ is: v.literal('stack'), text: v.string() });

export const descriptionSchema = v.variant('is', [
  writerSchema,
  shapeSchema,
  detailSchema,
  stackSchema,
]);

const declaration = { name: v.string(), origin: v.optional(v.string()), inForce: v.boolean() };

/** A table of declarations, those that lost included. */
export const declaredSchema = v.object({
  keys: v.array(v.object({ ...declaration, type: v.picklist(VALUE_TYPES) })),
  actions: v.array(v.object({ ...declaration, stateSize: v.optional(v.number()) })),
});

/** What a game says about findings: its own kinds, and those that it does not want to hear of. */
export const rulesSchema = v.object({
  custom: v.array(v.object({ kind: v.string(), when: v.string() })),
  muted: v.array(v.object({ kind: v.string(), key: v.optional(v.string()) })),
});

export type FindingRules = v.InferOutput<typeof rulesSchema>;
export type Description = v.InferOutput<typeof descriptionSchema>;
type WriterDescription = v.InferOutput<typeof writerSchema>;
export type ShapeDescription = v.InferOutput<typeof shapeSchema>;
export type DetailDescription = v.InferOutput<typeof detailSchema>;
export type Declared = v.InferOutput<typeof declaredSchema>;

/** Who made a write. */
export type Writer = Omit<WriterDescription, 'is'>;
