import { describe } from '../../values/describe.ts';
import { suggest } from '../../values/nearest-name.ts';
import { isHolder, type Holder } from './place.ts';

/** Symbols last for ever, so a field of free text must not use them all up. */
const MOST_NAMES = 1024;
const NAMING_FIELDS = ['name', 'key', 'type'] as const;
const DEEPEST_STATE = 8;

/** Names the values of one field: strings, enums, state objects and the states of a statechart. */
export class StateNames {
  readonly #given: Map<string, unknown> | undefined;
  readonly #byValue = new Map<unknown, string>();
  readonly #seen = new Set<string>();

  constructor(names?: object) {
    if (names === undefined) return;
    this.#given = new Map(pairsOf(names));
    for (const [name, value] of this.#given) this.#byValue.set(value, name);
  }

  /** Undefined for a value that has no name. */
  nameOf(value: unknown): string | undefined {
    const name = this.#byValue.get(value) ?? ownName(value, 0);
    if (name === undefined || this.#seen.has(name)) return name;
    if (this.#seen.size === MOST_NAMES) {
      throw new RangeError(`it has had over ${MOST_NAMES} names, and a symbol is not free text`);
    }
    this.#seen.add(name);
    return name;
  }

  /** The value of a name, for a field that now holds `present`. */
  valueOf(name: string, present: unknown): unknown {
    const given = this.#given;
    if (given?.has(name)) return given.get(name);
    if (given) throw new Error(`it has no state "${name}".${suggest(name, [...given.keys()])}`);
    if (typeof present === 'number' && String(Number(name)) === name) return Number(name);
    if (typeof present === 'string' || present === undefined || present === null) return name;
    throw new Error(`it holds ${describe(present)}, not a string. Give the field names or set.`);
  }
}

function pairsOf(names: object): [string, unknown][] {
  if (names instanceof Map) return [...names].map(([name, value]) => [String(name), value]);
  if (Array.isArray(names)) return names.map((name, number) => [String(name), number]);
  // A numeric enum also maps each number back to its name.
  return Object.entries(names).filter(([name]) => Number.isNaN(Number(name)));
}

function ownName(value: unknown, depth: number): string | undefined {
  if (typeof value === 'string') return value;
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (typeof value === 'symbol') return value.description;
  if (!isHolder(value) || Array.isArray(value)) return undefined;
  for (const field of NAMING_FIELDS) {
    const name = value[field];
    if (typeof name === 'string' && name !== '') return name;
  }
  return classOf(value) ?? (depth < DEEPEST_STATE ? nestedName(value, depth) : undefined);
}

/** `{ combat: 'aim' }` is `combat.aim`, and parallel states are joined by commas. */
function nestedName(state: Holder, depth: number): string | undefined {
  const names: string[] = [];
  for (const [name, inner] of Object.entries(state)) {
    if (typeof inner !== 'string' && (typeof inner !== 'object' || inner === null))
      return undefined;
    const rest = ownName(inner, depth + 1);
    names.push(rest ? `${name}.${rest}` : name);
  }
  return names.join(', ') || undefined;
}

/** Undefined for a plain object. */
export function classOf(value: object): string | undefined {
  const name = value.constructor?.name;
  return name === 'Object' || !name ? undefined : name;
}
