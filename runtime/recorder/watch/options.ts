import type { KeyHints } from '../../board/key.ts';
import type { ValueType } from '../../values/value-type.ts';
import type { UpAxis, Vector3 } from '../../values/vector.ts';
import type { InspectOptions } from '../inspector.ts';

/** What can be watched: an object, or an entity of an ECS. */
export type Watchable = object | number;

/**
 * Where a value lies: a path such as `'body.position'`, a function, or a store that is indexed by
 * entity. A store is `[component, 'field']`, an array, or `{ x, y, z? }` of arrays.
 */
export type Source<Thing> =
  | string
  | ((thing: Thing) => unknown)
  | readonly [object, string]
  | ArrayLike<unknown>
  | { readonly x: ArrayLike<number>; readonly y: ArrayLike<number> };

interface FieldOf<Thing, Type extends ValueType, Value> extends KeyHints {
  readonly type: Type;
  /** By default, the field's name as a path. */
  readonly from?: Source<Thing>;
  /** Makes an edit, in place of an assignment. */
  set?(this: void, thing: Thing, value: Value): void;
}

/** A field's type, alone or with more about it. */
export type FieldSpec<Thing> =
  | ValueType
  | FieldOf<Thing, 'bool', boolean>
  | FieldOf<Thing, 'int' | 'float', number>
  | FieldOf<Thing, 'vector3', Vector3>
  | (FieldOf<Thing, 'entity', Thing | null> & {
      /** What the game stores for "nobody", if that is not `null`. */
      readonly none?: number | string;
    })
  | (FieldOf<Thing, 'symbol', string> & {
      /** The names of the values: an enum, an object or a `Map` by name, or an array by number. */
      readonly names?: object;
    });

/** How to tell where a thing is, what it is called, and whether it is still there. */
export interface Looks<Thing> {
  /** By default its `position`, or else its own `x` and `y`. */
  readonly position?: Source<Thing>;
  /** A direction, or an angle in radians from x towards y, as 2D engines give it. */
  readonly facing?: Source<Thing>;
  /** Its name. By default its `name`, or else its kind and a number. */
  readonly label?: Source<Thing>;
  /** False once it is destroyed or back in its pool. */
  readonly alive?: Source<Thing>;
  /** The number or string by which other objects' fields name it, if they do not hold it. */
  readonly id?: Source<Thing>;
  /** An entity's place in its stores, if that is not the entity itself. */
  readonly index?: (thing: Thing) => number;
}

export interface WatchOptions<Thing>
  extends Looks<Thing>, Pick<InspectOptions, 'name' | 'keep' | 'findings'> {
  /** What these agents are called as a group: `'agent'` by default. */
  readonly kind?: string;
  readonly fields?: Readonly<Record<string, FieldSpec<Thing>>>;
  /** What the agent is doing: the name of a field, or any other source. */
  readonly doing?: Source<Thing>;
  /** Lists the things at each step, in place of `add` and `remove`. */
  readonly all?: () => Iterable<Thing>;
  /** The unit of `step`'s delta: seconds by default. */
  readonly unit?: 's' | 'ms';
  /** By default `'z'` if the first position is a 2D one, or else `'y'`. */
  readonly up?: UpAxis;
  /** Told when the debugger holds the game, and when it lets go. */
  readonly onPause?: (paused: boolean) => void;
  /** Told when the debugger holds one agent, and when it lets go. */
  readonly onHold?: (thing: Thing, held: boolean) => void;
}

export const LOOKS = ['position', 'facing', 'label', 'alive', 'id', 'index'] as const;

export const OPTIONS = [
  ...LOOKS,
  ...(['name', 'keep', 'findings', 'kind', 'fields', 'doing', 'all'] as const),
  ...(['unit', 'up', 'onPause', 'onHold'] as const),
];
