import * as v from 'valibot';
import {
  declaredSchema,
  descriptionSchema,
  type Declared,
  type DetailDescription,
  type FindingRules,
  type ShapeDescription,
  type Writer,
} from '../protocol/descriptions.ts';
import { MAX_DESCRIPTION_TEXT, MAX_DESCRIPTIONS } from '../protocol/events.ts';
import { MAX_SYMBOL_LENGTH, MAX_SYMBOLS } from '../values/symbol.ts';
import { WIDTH } from '../values/words.ts';
import { expectAtMost, expectSound } from './trace-error.ts';

/** What the numbers in a run's events stand for. They mean the same in all of its segments. */
export class Dictionary {
  readonly writers = new Map<number, Writer>();
  readonly shapes = new Map<number, ShapeDescription>();
  /** How many words each key of a shape takes. Looking that up by type is slow for a whole keyframe. */
  readonly widths = new Map<number, Uint8Array>();
  readonly schemas = new Map<number, DetailDescription>();
  readonly symbols = new Map<number, string>();
  /** The stacks of single writes, by number, and the newest stack that stands for each writer. */
  readonly stacks = new Map<number, string>();
  readonly sites = new Map<Writer, string>();
  /** The newest that the game gave. They hold for the whole run. */
  rules: FindingRules = { custom: [], muted: [] };
  /** What recording last cost the game, in milliseconds a step. */
  overhead: number | undefined;
  /** 1 for the number of each writer. Nearly every event is checked against it. */
  readonly isWriter = new Uint8Array(MAX_DESCRIPTIONS);
  readonly symbolName = (id: number): string | undefined => this.symbols.get(id);
  readonly #texts = new Map<number, string>();
  #textLength = 0;
  #siteLength = 0;
  #declared: { text: string; value: Declared } | undefined;

  describe(number: number, text: string): void {
    const known = this.#texts.get(number);
    expectSound(number > 0 && number < MAX_DESCRIPTIONS, 'the number of a description');
    expectSound(known === undefined || known === text, 'a repeated description');
    if (known !== undefined) return;

    expectAtMost(
      this.#textLength + text.length,
      MAX_DESCRIPTION_TEXT,
      'characters of descriptions',
    );
    const description = parse(descriptionSchema, text, 'a description');
    this.#textLength += text.length;
    this.#texts.set(number, text);
    if (description.is === 'writer') {
      const { is: _is, ...writer } = description;
      this.writers.set(number, writer);
      this.isWriter[number] = 1;
    } else if (description.is === 'shape') {
      const hasSensors = description.sensors.every((sensor) => this.writers.get(sensor)?.sensor);
      expectSound(hasSensors, "a kind's list of sensors");
      this.shapes.set(number, description);
      this.widths.set(
        number,
        Uint8Array.from(description.keys, ({ type }) => WIDTH[type]),
      );
    } else if (description.is === 'stack') {
      this.stacks.set(number, description.text);
    } else {
      this.schemas.set(number, description);
    }
  }

  addSymbol(id: number, name: string): void {
    expectAtMost(this.symbols.size + 1, MAX_SYMBOLS, 'symbols');
    expectAtMost(name.length, MAX_SYMBOL_LENGTH, 'characters in a symbol');
    this.symbols.set(id, name);
  }

  setSite(writer: Writer, stack: string): void {
    const length = this.#siteLength + stack.length - (this.sites.get(writer)?.length ?? 0);
    expectAtMost(length, MAX_DESCRIPTION_TEXT, 'characters of stacks');
    this.#siteLength = length;
    this.sites.set(writer, stack);
  }

  /** The same object for as long as the text stays the same. */
  declared(text: string): Declared {
    if (this.#declared?.text !== text) {
      this.#declared = { text, value: parse(declaredSchema, text, 'the table of declarations') };
    }
    return this.#declared.value;
  }
}

export function parse<Output>(
  schema: v.GenericSchema<unknown, Output>,
  json: string,
  what: string,
): Output {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), json, { abortEarly: true });
  expectSound(parsed.success, what);
  return parsed.output;
}
