import type { Command } from 'commander';
import { Exit } from './exit.ts';
import type { Input } from './input.ts';
import { print, tell, toJson } from './terminal.ts';

// What the commands that read recordings have in common.

export interface ReadingOptions {
  readonly json?: boolean;
  readonly partial?: boolean;
  readonly progress?: boolean;
}

/** `found` is what exit code 1 stands for, if the command has it. */
export function addReadingCommand(program: Command, name: string, found?: string): Command {
  const outcomes = found === undefined ? '0 when done' : `0 for no ${found}, 1 for a ${found}`;
  return program
    .command(name)
    .option('--json', found === undefined ? 'the same as --format jsonl' : 'print one JSON object')
    .option('--partial', 'accept a recording that is cut short or partly dropped')
    .option('--progress', 'show progress at once, not only on long files')
    .option('--no-progress', 'show no progress')
    .addHelpText(
      'after',
      `\nExit code: ${outcomes}, 2 for an error.\n` +
        'A recording that is not whole never gives 0 without --partial.',
    );
}

/** What a command has to say about its inputs. */
export interface Answer {
  readonly found: boolean;
  readonly json: object;
  readonly lines: Iterable<string>;
  /** A sentence without its full stop. It goes to standard error, so that a pipe gets only rows. */
  readonly summary: string;
}

export async function answer(
  inputs: readonly Input[],
  options: ReadingOptions,
  { found, json, lines, summary }: Answer,
): Promise<void> {
  const whole = inputs.every(({ missing }) => missing === undefined);
  const recordings = inputs.map(({ file, recording: { name, firstTick, lastTick }, missing }) => {
    return { file, name, firstTick, lastTick, missing };
  });
  await print(options.json ? [toJson({ whole, recordings, ...json })] : lines);
  if (!options.json) tell(`${summary}${whole ? '' : ' in the part that is held'}.`);
  conclude(inputs, options, found);
}

/** Says what is missing of the inputs, and sets the exit code. */
export function conclude(inputs: readonly Input[], options: ReadingOptions, found: boolean): void {
  const lacking = inputs.filter(({ missing }) => missing !== undefined);
  const isRefused = lacking.length > 0 && !found && !options.partial;
  for (const { file, missing } of lacking) {
    tell(`${isRefused ? 'error' : 'warning'}: ${file}: ${missing}`);
  }
  if (isRefused) tell("Record with record(ai) or { keep: 'all' }, or add --partial to accept it.");
  process.exitCode = found ? Exit.found : isRefused ? Exit.error : Exit.clean;
}
