import type { BoardInfo } from '../protocol/world-view.ts';
import { Compiler } from './compiler.ts';
import { expectTest, type ConditionView } from './operand.ts';
import { parse } from './parse.ts';
import type { Vocabulary } from './vocabulary.ts';

/** A question about one agent, which can be asked of the live game or of any tick of a history. */
export interface Condition {
  readonly text: string;
  /**
   * The dotted names of the keys and variables that it reads. With no vocabulary to settle it,
   * `home.x` counts as both `home.x` and `home`.
   */
  readonly keys: readonly string[];
  /** Whether it depends on where entities are, or on whether they are gone. */
  readonly usesPlaces: boolean;
  readonly usesDoing: boolean;
  /** Whether it can turn false just because a tick has passed. */
  readonly usesChanged: boolean;
  test(view: ConditionView, agent: BoardInfo): boolean;
  /** Whether a write to this key of an agent, a variable or a shared board can change the answer. */
  reads(board: BoardInfo, slot: number): boolean;
}

/**
 * Compiles a condition, or throws a `ConditionError`. A vocabulary only adds checks of names and
 * types: without one, a name that an agent does not have is unset.
 */
export function compileCondition(text: string, vocabulary?: Vocabulary): Condition {
  const compiler = new Compiler(text, vocabulary);
  const whole = compiler.compile(parse(text));
  expectTest(whole, 'Write a comparison, with no quotes around it: alert > 0.5.');
  const { read } = whole;
  const { references, keys, called } = compiler;
  return {
    text,
    keys: [...keys],
    usesPlaces: called.has('distance') || called.has('isGone'),
    usesDoing: called.has('doing'),
    usesChanged: called.has('changed'),
    test: (view, agent) => Boolean(read(view, agent)),
    reads: (board, slot) => references.some((one) => one.matchOn(board)?.slot === slot),
  };
}
