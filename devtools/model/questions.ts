import { computed, untracked, type ReadonlySignal } from '@preact/signals';
import { vocabularyIn } from '../../runtime/history/find.ts';
import type { BoardInfo, WorldView } from '../../runtime/protocol/world-view.ts';
import { ConditionError } from '../../runtime/query/condition-error.ts';
import { compileCondition, type Condition } from '../../runtime/query/condition.ts';
import { vocabularyOf, type Vocabulary } from '../../runtime/query/vocabulary.ts';
import { textFilter } from './text-filter.ts';
import type { TraceReader } from './trace-reader.ts';

/** What some typed text asks for. It has at most one of these, and none if the text is blank. */
export interface Question {
  readonly words?: (text: string) => boolean;
  readonly condition?: Condition;
  readonly error?: ConditionError;
}

const OPERATOR = /[<>=!&|()[\]≠≤≥]/;
const SPELLED_OPERATOR = /\s(and|or|is)\s|^not\s/i;

/** A name that was unknown is looked for again after this many ticks. */
const RETRY_TICKS = 64;

/** Reads what is typed, against the names that one game has. */
export class Questions {
  readonly #trace: TraceReader;
  readonly #vocabulary: ReadonlySignal<Vocabulary | undefined>;
  readonly #era: ReadonlySignal<number>;

  constructor(trace: TraceReader) {
    this.#trace = trace;
    const { latest } = trace;
    this.#vocabulary = computed(() => latest.value && vocabularyOf(latest.value));
    this.#era = computed(() =>
      latest.value?.agents.length ? Math.floor(latest.value.tick / RETRY_TICKS) : -1,
    );
  }

  /** The names as they are now. It walks every agent, so a reader is not told of each tick. */
  vocabulary(): Vocabulary | undefined {
    return this.#era.value < 0 ? undefined : this.#vocabulary.peek();
  }

  /** Takes text for plain words, unless it has an operator or is the name of a bool. */
  read(text: string): Question {
    const words = textFilter(text);
    if (words === undefined) return {};
    const hasOperator = OPERATOR.test(text);
    if (!hasOperator && !this.#speaksOfKeys(text.trim())) return { words };
    const question = this.compile(text);
    if (hasOperator && question.condition) return question;
    // An agent may well be called "Guard (north)", or be doing what a bool is named after.
    const now = this.#trace.latest.peek();
    return now?.agents.some((agent) => words(searchTextOf(now, agent))) ? { words } : question;
  }

  /** Takes text for a condition, whatever it looks like. */
  compile(text: string): Question {
    const known = untracked(() => this.vocabulary());
    const question = attempt(text, known);
    if (question.condition && known) return question;
    // From here on the answer may change as the game shows more names.
    if (this.vocabulary() === undefined && this.#trace.latest.peek() === undefined) return question;
    // A variable that has since gone can still be searched for, and may come back.
    const ever = vocabularyIn(this.#trace.history.segments);
    return ever.words.length === 0 ? question : attempt(text, ever);
  }

  #speaksOfKeys(text: string): boolean {
    const typed = text.split(/\s+/);
    const words = this.vocabulary()?.words ?? [];
    return SPELLED_OPERATOR.test(text)
      ? words.some(({ name }) => typed.includes(name))
      : words.some(({ name, type }) => name === text && type === 'bool');
  }
}

/** All that plain words are looked for in. */
export function searchTextOf(world: WorldView, agent: BoardInfo): string {
  return `${agent.name} ${agent.kind} ${world.doingOf(agent) ?? ''} #${agent.entity}`;
}

function attempt(text: string, vocabulary: Vocabulary | undefined): Question {
  try {
    return { condition: compileCondition(text, vocabulary) };
  } catch (error) {
    if (error instanceof ConditionError) return { error };
    throw error;
  }
}
