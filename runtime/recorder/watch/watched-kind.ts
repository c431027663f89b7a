import type { Kind } from '../../agents/kind.ts';
import { Layout, type KeySpec } from '../../board/layout.ts';
import { checkChoice, checkFunction } from '../../values/checks.ts';
import { describe } from '../../values/describe.ts';
import { Appearance } from './appearance.ts';
import type { Census } from './census.ts';
import { Complaints } from './complaints.ts';
import { Field, type LongSpec } from './field.ts';
import type { Watchable, WatchOptions } from './options.ts';
import { isHolder, placeOf, type Place } from './place.ts';
import { misspellingIn } from './spelling.ts';
import { StateNames } from './state-names.ts';

/** The options of one call to `watch`, checked and compiled. */
export class WatchedKind {
  readonly options: WatchOptions<Watchable>;
  readonly kind: Kind;
  readonly complaints = new Complaints();
  readonly appearance: Appearance;
  readonly fields: readonly Field[];
  /** The field that says what the agent is doing; or where that lies, if it is no field. */
  readonly doing: Field | Place | undefined;
  readonly doingNames = new StateNames();

  constructor(options: WatchOptions<Watchable>, census: Census) {
    const { kind: name = 'agent', fields = {}, doing, index } = options;
    if (typeof name !== 'string') throw new TypeError(`kind is a name, not ${describe(name)}.`);
    if (!isHolder(fields) || Array.isArray(fields)) {
      throw new TypeError(`fields is an object of names and types, not ${describe(fields)}.`);
    }
    checkChoice(options.unit ?? 's', 'unit', ['s', 'ms']);
    checkChoice(options.up ?? 'y', 'up', ['y', 'z']);
    for (const option of ['all', 'onPause', 'onHold'] as const) {
      if (options[option] !== undefined) checkFunction(options[option], option);
    }
    const specs = Object.entries(fields);
    // As a key, it can be edited, frozen and traced to its line.
    if (typeof doing === 'string' && !Object.hasOwn(fields, doing)) specs.push([doing, 'symbol']);
    const layout = new Layout(specs as [string, KeySpec][]);

    this.options = options;
    this.kind = { name, layout };
    this.appearance = new Appearance(options, `"${name}"`, this.complaints);
    const around = { census, appearance: this.appearance, index };
    this.fields = specs.map(([, spec], at) => {
      return new Field(layout.list[at], (isHolder(spec) ? spec : {}) as LongSpec, around);
    });
    this.doing =
      typeof doing === 'string'
        ? this.fields.find(({ key }) => key.name === doing)
        : doing && placeOf(doing, 'doing', index);
  }

  checkSpelling(thing: Watchable): void {
    for (const place of [...this.fields.map((field) => field.place), ...this.appearance.places]) {
      const slip = misspellingIn(place, thing);
      if (slip === undefined) continue;
      const message = `"${this.kind.name}" has no field "${slip.given}". Did you mean "${slip.meant}"?`;
      this.complaints.once(`spelling ${slip.given}`, message);
    }
  }
}
