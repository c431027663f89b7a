import { Command, InvalidArgumentError, Option } from 'commander';
import { STANDARD_SHAPE, type Shape } from '../boards/shape.ts';
import type { Settings } from '../suite.ts';
import type { Place } from './hosts.ts';

export interface Request {
  readonly names: readonly string[];
  readonly settings: Settings;
  readonly place: Place;
  readonly rounds: number | undefined;
}

interface Options extends Omit<Settings, 'shape'> {
  readonly keys: string;
  readonly changes: Shape['changes'];
  readonly in: Place;
  readonly rounds?: number;
}

function wholeFrom(least: number): (text: string) => number {
  return (text) => {
    const number = Number(text.replaceAll(/[,_]/g, ''));
    if (Number.isSafeInteger(number) && number >= least) return number;
    throw new InvalidArgumentError(`It is a whole number from ${least} up.`);
  };
}

function choice(flags: string, meaning: string, choices: string[], usual: string): Option {
  return new Option(flags, meaning).choices(choices).default(usual);
}

export function readCommandLine(): Request {
  const command = new Command('npm run bench --')
    .argument('[suites...]', 'by default, all but the long run')
    .option('--agents <count>', 'how many agents', wholeFrom(10), 10_000)
    .addOption(choice('--keys <count>', 'keys a board', ['4', '16', '200'], '16'))
    .addOption(choice('--changes <how>', 'which writes', ['random', 'predictable'], 'random'))
    .addOption(choice('--in <place>', 'where contenders run', ['node', 'chromium'], 'node'))
    .option('--rounds <count>', "by default, the suite's own", wholeFrom(1))
    .option('--events <count>', "the size of the panel's history", wholeFrom(1e5), 1e7)
    .option('--minutes <count>', 'the game time of the long run', wholeFrom(1), 60)
    .parse();
  const { keys, changes, in: place, rounds, ...counts } = command.opts<Options>();
  const shape = { ...STANDARD_SHAPE, keys: Number(keys), changes };
  return { names: command.args, settings: { ...counts, shape }, place, rounds };
}
