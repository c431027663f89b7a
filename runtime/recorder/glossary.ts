import type { Declarations } from '../agents/declarations.ts';
import { GAME_WRITER, MAX_DESCRIPTIONS, Op } from '../protocol/events.ts';
import { symbol, vocabulary } from '../values/symbol.ts';
import { descriptionText } from './catalogue.ts';
import type { Tape } from './tape.ts';

/** Spells out, in each segment, the descriptions, symbols and declarations that its events need. */
export class Glossary {
  declarations: Declarations;
  readonly #tape: Tape;
  readonly #isUsed = new Uint8Array(MAX_DESCRIPTIONS);
  readonly #used: number[] = [];
  #symbols = 0;
  #declared = { of: undefined as Declarations | undefined, revision: 0, text: '', written: false };

  constructor(tape: Tape, declarations: Declarations) {
    this.#tape = tape;
    this.declarations = declarations;
  }

  /** Call it before an event refers to a description. Returns the same number. */
  use(number: number): number {
    if (this.#isUsed[number] === 0) this.#introduce(number);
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
  }

  writeKeyframe(): void {
    for (const number of this.#used) this.#write(number);
    this.use(GAME_WRITER);
    this.#symbols = 0;
    this.#declared.written = false;
    this.catchUp();
  }

  #introduce(number: number): void {
    this.#isUsed[number] = 1;
    this.#used.push(number);
    this.#write(number);
  }

  #write(number: number): void {
    this.#tape.putText(Op.description, number, descriptionText(number));
  }
}
