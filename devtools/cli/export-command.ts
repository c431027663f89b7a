import { createWriteStream, statSync } from 'node:fs';
import { finished } from 'node:stream/promises';
import { Option, type Command } from 'commander';
import { csvLines } from './export-csv.ts';
import { filterOf, type FilterOptions } from './export-filter.ts';
import { rowsOf, type Row } from './export-rows.ts';
import { fileError, readInput, type Input } from './input.ts';
import { Progress } from './progress.ts';
import { addReadingCommand, conclude, type ReadingOptions } from './reading-command.ts';
import { print, toJson, writeLines } from './terminal.ts';
import { wholeNumber } from './whole-number.ts';

interface ExportOptions extends ReadingOptions, FilterOptions {
  readonly format?: 'jsonl' | 'csv';
  readonly output?: string;
}

export function addExport(program: Command): void {
  const collect = (name: string, earlier: string[] = []): string[] => [...earlier, name];
  const format = new Option('-f, --format <format>', 'by default csv for a .csv file, else jsonl');
  addReadingCommand(program, 'export')
    .description("write a recording's changes as JSON Lines or CSV")
    .argument('<file>', 'a .boardsight recording')
    .addOption(format.choices(['jsonl', 'csv']).conflicts('json'))
    .option('-o, --output <file>', 'write to this file, not to standard output')
    .option('--all', 'every event: actions, sensor passes, observers and notes too')
    .option('--agent <name>', 'only this agent, entity or shared board; may be repeated', collect)
    .option('--key <name>', 'only this key or variable; may be repeated', collect)
    .option('--from <tick>', 'the first tick', wholeNumber)
    .option('--to <tick>', 'the last tick', wholeNumber)
    .action(exportRows);
}

async function exportRows(file: string, options: ExportOptions): Promise<void> {
  const {
    output,
    json,
    format = !json && /\.csv$/i.test(output ?? '') ? 'csv' : 'jsonl',
  } = options;
  const input = await readInput(file, options.progress);
  const isWanted = filterOf(options, input.segments);
  // Rows that scroll by on the terminal are progress enough.
  const isOnScreen = output === undefined && process.stdout.isTTY;
  const progress = new Progress('Exporting', isOnScreen ? false : options.progress);
  const rows = wantedRows(input, isWanted, options.to ?? Infinity, progress);
  const lines = format === 'csv' ? csvLines(rows) : jsonLines(rows);
  await (output === undefined ? print(lines) : save(lines, output, file));
  conclude([input], options, false);
}

function* wantedRows(
  { segments, recording: { firstTick, lastTick } }: Input,
  isWanted: (row: Row) => boolean,
  to: number,
  progress: Progress,
): Generator<Row> {
  try {
    for (const row of rowsOf(segments)) {
      if (row.tick > to) break;
      progress.show((row.tick - firstTick) / (Math.min(to, lastTick) - firstTick + 1));
      if (isWanted(row)) yield row;
    }
    progress.show(1);
  } finally {
    progress.end();
  }
}

function* jsonLines(rows: Iterable<Row>): Generator<string> {
  for (const row of rows) yield toJson(row);
}

async function save(lines: Iterable<string>, output: string, source: string): Promise<void> {
  try {
    const [old, input] = [statSync(output, { throwIfNoEntry: false }), statSync(source)];
    if (/\.boardsight$/i.test(output) || (old?.ino === input.ino && old.dev === input.dev)) {
      throw new Error('An export must not replace a recording. Give --output another name.');
    }
    const stream = createWriteStream(output);
    await Promise.all([finished(stream), writeLines(lines, stream).then(() => stream.end())]);
  } catch (error) {
    throw fileError(output, error);
  }
}
