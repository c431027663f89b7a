import type { Declarations } from '../agents/declarations.ts';
import type { FindingRules } from '../protocol/descriptions.ts';
import { GAME_WRITER, MAX_DESCRIPTIONS, Op } from '../protocol/events.ts';
import { symbol, vocabulary } from '../values/symbol.ts';
import { descriptionText, NO_NUMBER, sites } from './catalogue.ts';
import type { Tape } from './tape.ts';

/** Spells out, in each segment, the descriptions, symbols and declarations that its events need. */
export class Glossary {
  declarations: Declarations;
  readonly #tape: Tape;
  readonly #isUsed = new Uint8Array(MAX_DESCRIPTIONS);
  readonly #used: number[] = [];
  #symbols = 0;
  readonly #sitesWritten = new Map<number, string>();
  /** The revision of the sites that was written; -1 when a writer may lack its own. */
  #sitesRevision = -1;
  #rules = '';
  #declared = { of: undefined as Declarations | undefined, revision: 0, text: '', written: false };

  constructor(tape: Tape, declarations: Declarations) {
    this.#tape = tape;
    this.declarations = declarations;
  }

  /** Call it before an event refers to a description. Returns the same number. */
  use(number: number): number {
    if (this.#isUsed[number] !== 1) this.#introduce(number);
    return number;
  }

  /** Writes what is new. Readers look symbols up late, so these may follow their first use. */
  catchUp(): void {
    for (; this.#symbols < vocabulary.length; this.#symbols++) {
      const name = vocabulary[this.#symbols];
      this.#tape.putText(Op.symbol, symbol(name), name);
    }
    const { declarations: of } = this;
    if (of !== this.#declared.of || of.revision !== this.#declared.revision) {
      const text = JSON.stringify(of.report());
      this.#declared = { of, revision: of.revision, text, written: false };
    }
    if (!this.#declared.written) this.#tape.putText(Op.declared, 0, this.#declared.text);
    this.#declared.written = true;
    if (this.#sitesRevision !== sites.revision) this.#writeSites();
  }

  /** Puts the game's rules for findings in this segment and all later ones. */
  setRules(rules: FindingRules): void {
    this.#rules = JSON.stringify(rules);
    this.#tape.putText(Op.rules, 0, this.#rules);
  }

  writeKeyframe(): void {
    for (const number of this.#used) this.#write(number);
    this.use(GAME_WRITER);
    this.#symbols = 0;
    this.#declared.written = false;
    this.#sitesWritten.clear();
    this.#sitesRevision = -1;
    if (this.#rules !== '') this.#tape.putText(Op.rules, 0, this.#rules);
    this.catchUp();
  }

  #introduce(number: number): void {
    if (number === NO_NUMBER) {
      return this.#tape.refuse(
        'This program has made more kinds, sensors and planners than can be told apart. ' +
          'Make each once, and share it among agents.',
      );
    }
    this.#isUsed[number] = 1;
    this.#used.push(number);
    this.#sitesRevision = -1;
    this.#write(number);
  }

  #writeSites(): void {
    this.#sitesRevision = sites.revision;
    for (const writer of this.#used) {
      const stack = sites.byWriter.get(writer);
      if (stack === undefined || stack === this.#sitesWritten.get(writer)) continue;
      this.#sitesWritten.set(writer, stack);
      this.#tape.putText(Op.site, writer, stack);
    }
  }

  #write(number: number): void {
    this.#tape.putText(Op.description, number, descriptionText(number));
  }
}
