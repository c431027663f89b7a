#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import packageJson from '../../package.json' with { type: 'json' };
import { addDiff } from './diff-command.ts';
import { Exit, Failure } from './exit.ts';
import { addExport } from './export-command.ts';
import { addExtension } from './extension-command.ts';
import { addFind } from './find-command.ts';
import { addFindings } from './findings-command.ts';
import { addOpen } from './open-command.ts';
import { tell, watchStreams } from './terminal.ts';

const program = new Command('boardsight')
  .description('Debug game AI: serve the panel, and read .boardsight recordings.')
  .version(packageJson.version)
  .configureOutput({ outputError: (text) => tell(...text.trimEnd().split('\n')) })
  .showHelpAfterError('Add --help to see how it is used.')
  .exitOverride();
for (const add of [addOpen, addFindings, addFind, addDiff, addExport, addExtension]) add(program);

watchStreams();
try {
  await program.parseAsync();
} catch (error) {
  const isUsage = error instanceof CommanderError;
  const message = error instanceof Error ? error.message : String(error);
  process.exitCode = isUsage && error.exitCode === 0 ? Exit.clean : Exit.error;
  if (!isUsage) tell(`error: ${message}`, ...(error instanceof Failure ? error.more : []));
}
