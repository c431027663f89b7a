import type { Command } from 'commander';
import { FindingScanner } from '../../runtime/history/findings/finding-scanner.ts';
import type { Finding } from '../../runtime/history/findings/finding.ts';
import { readInput } from './input.ts';
import { Progress } from './progress.ts';
import { addReadingCommand, answer, type ReadingOptions } from './reading-command.ts';
import { boardOf, counted, ticksOf } from './wording.ts';

export function addFindings(program: Command): void {
  addReadingCommand(program, 'findings', 'finding')
    .description('list the symptoms of bugs in a recording')
    .argument('<file>', 'a .boardsight recording')
    .action(listFindings);
}

async function listFindings(file: string, options: ReadingOptions): Promise<void> {
  const input = await readInput(file, options.progress);
  const scanner = new FindingScanner();
  new Progress('Looking for findings', options.progress).follow(scanner.advance(input.segments));
  const { findings, omitted } = scanner;
  const more = omitted > 0 ? `, and ${omitted} more like them` : '';
  await answer([input], options, {
    found: findings.length > 0,
    json: { findings, omitted },
    lines: findings.map(lineOf),
    summary: counted(findings.length, 'finding', 'findings') + more,
  });
}

function lineOf(finding: Finding): string {
  const { kind, name, entity, message } = finding;
  return `${ticksOf(finding)}  ${kind}  ${boardOf(name, entity)}: ${message}`;
}
