import type { Command } from 'commander';
import { ConditionSweep, vocabularyIn } from '../../runtime/history/find.ts';
import { ConditionError } from '../../runtime/query/condition-error.ts';
import { compileCondition, type Condition } from '../../runtime/query/condition.ts';
import { Failure } from './exit.ts';
import { readInput, type Input } from './input.ts';
import { Progress } from './progress.ts';
import { addReadingCommand, answer, type ReadingOptions } from './reading-command.ts';
import { plain } from './terminal.ts';
import { boardOf, counted, ticksOf } from './wording.ts';

export function addFind(program: Command): void {
  addReadingCommand(program, 'find', 'match')
    .description('list the ticks on which a condition held, agent by agent')
    .argument('<file>', 'a .boardsight recording')
    .argument('<condition>', "in quotes, such as 'alert > 0.5 && !isSet(target)'")
    .action(find);
}

async function find(first: string, second: string, options: ReadingOptions): Promise<void> {
  // Those who think of grep put the file last.
  const isSwapped = second.endsWith('.boardsight') && !first.endsWith('.boardsight');
  const [file, text] = isSwapped ? [second, first] : [first, second];
  const input = await readInput(file, options.progress);
  const sweep = new ConditionSweep(compile(text, input));
  new Progress('Searching', options.progress).follow(sweep.advance(input.segments));
  const spans = sweep.spans();
  await answer([input], options, {
    found: spans.length > 0,
    json: { matches: spans.map(({ entity, name, from, to }) => ({ entity, name, from, to })) },
    lines: spans.map((span) => `${ticksOf(span)}  ${boardOf(span.name, span.entity)}`),
    summary: counted(spans.length, 'match', 'matches'),
  });
}

function compile(text: string, { segments }: Input): Condition {
  try {
    return compileCondition(text, vocabularyIn(segments));
  } catch (error) {
    if (!(error instanceof ConditionError)) throw error;
    const indent = ' '.repeat(plain(text.slice(0, error.from)).length);
    const marks = '^'.repeat(plain(text.slice(error.from, error.to)).length || 1);
    throw new Failure(error.message, `  ${text}`, `  ${indent}${marks}`);
  }
}
