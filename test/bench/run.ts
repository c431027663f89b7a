// npm run bench -- [suite…] [--agents 10000] [--rounds 5]
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { Measurement } from './measure.ts';
import { judge, median, type Entry, type Suite } from './suite.ts';
import { suites } from './suites.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    agents: { type: 'string', default: '10000' },
    rounds: { type: 'string', default: '5' },
  },
});
const all = suites(Number(values.agents));
const unknown = positionals.find((name) => !all.some((suite) => suite.name === name));
if (unknown)
  throw new Error(`No suite "${unknown}". There are: ${all.map(({ name }) => name).join(', ')}.`);

const beside = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

function runAlone({ run: [module, name, ...parameters] }: Entry): Measurement {
  const output = execFileSync(
    process.execPath,
    ['--import', 'tsx', beside('contender.ts'), module, name, JSON.stringify(parameters)],
    // This makes `boardsight` the built package, as users get it.
    { encoding: 'utf8', env: { ...process.env, TSX_TSCONFIG_PATH: beside('tsconfig.built.json') } },
  );
  return JSON.parse(output) as Measurement;
}

function runSuite({ title, unit, entries, targets }: Suite): void {
  console.log(`\n${title}`);
  const rounds = new Map<string, Measurement[]>(entries.map(({ label }) => [label, []]));
  const checksums = new Map<string | undefined, number>();
  // Rounds are interleaved, so that a noisy spell slows every contender alike.
  for (let round = 0; round < Number(values.rounds); round++) {
    for (const entry of entries) {
      const result = runAlone(entry);
      if (result.checksum !== (checksums.get(entry.workload) ?? result.checksum)) {
        throw new Error(`"${entry.label}" computed something else than the others.`);
      }
      checksums.set(entry.workload, result.checksum);
      rounds.get(entry.label)!.push(result);
    }
  }
  for (const { label, units } of entries) {
    const time = (of: 'mean' | 'median'): string =>
      (median(rounds.get(label)!.map((result) => result[of])) / units).toFixed(1).padStart(9);
    console.log(
      `  ${label.padEnd(28)}${time('mean')} ns an ${unit} ${time('median')} in the median step`,
    );
  }
  for (const [line, met] of targets.map((target) => judge(target, rounds))) {
    console.log(`  ${met ? 'met   ' : 'MISSED'} ${line}`);
  }
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const suite of all) {
  if (positionals.length === 0 || positionals.includes(suite.name)) runSuite(suite);
}
