import type { Command } from 'commander';
import type { Difference } from '../../runtime/history/diff-report.ts';
import { diffTask } from '../../runtime/history/diff.ts';
import type { Value } from '../../runtime/values/value-type.ts';
import { readInput } from './input.ts';
import { Progress } from './progress.ts';
import { addReadingCommand, answer, type ReadingOptions } from './reading-command.ts';
import { boardOf } from './wording.ts';

const REASONS: Record<Difference['reason'], string> = {
  value: 'the runs wrote different values',
  extra: 'only one run made this change',
  order: 'the other run made this change later in the tick',
  ended: 'the other run had ended',
};

export function addDiff(program: Command): void {
  addReadingCommand(program, 'diff', 'difference')
    .description('show the first change at which two recordings part')
    .argument('<a>', 'a .boardsight recording')
    .argument('<b>', 'the one to compare it with')
    .action(diff);
}

async function diff(fileA: string, fileB: string, options: ReadingOptions): Promise<void> {
  const a = await readInput(fileA, options.progress);
  const b = await readInput(fileB, options.progress);
  const partial = (a.missing ?? b.missing) !== undefined;
  const task = diffTask(a.recording, b.recording, { partial });
  const difference = new Progress('Comparing', options.progress).follow(task);
  await answer([a, b], options, {
    found: difference !== null,
    json: { difference },
    lines: difference === null ? [] : linesOf(difference, fileA, fileB),
    summary: difference === null ? 'No difference' : 'That is the first difference',
  });
}

function linesOf(difference: Difference, fileA: string, fileB: string): string[] {
  const { tick, board, entity, scope = [], key, reason } = difference;
  const side = (file: string, value: Value | undefined, writer: Difference['writerA']): string =>
    `  ${file}: ${exactly(value)}, ${writer ? `by ${writer.kind} "${writer.name}"` : 'not written'}`;
  return [
    `tick ${tick}  ${boardOf(board, entity)}  ${[...scope, key].join('.')}: ${REASONS[reason]}`,
    side(fileA, difference.a, difference.writerA),
    side(fileB, difference.b, difference.writerB),
  ];
}

/** Unrounded, since two runs may part in the last digit. */
function exactly(value: Value | undefined): string {
  if (value === undefined) return 'unset';
  if (typeof value === 'string') return JSON.stringify(value);
  return value instanceof Object ? `(${value.x}, ${value.y}, ${value.z})` : String(value);
}
