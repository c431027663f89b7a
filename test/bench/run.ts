// npm run bench -- --help
import { cpus } from 'node:os';
import { readCommandLine } from './harness/command-line.ts';
import { Hosts } from './harness/hosts.ts';
import { describeEntries, judge, type Round } from './harness/report.ts';
import { Workshop } from './harness/workshop.ts';
import type { Measurement } from './measure.ts';
import type { Entry, Probe, Suite } from './suite.ts';
import { suites } from './suites.ts';

const USUAL_ROUNDS = 3;

const request = readCommandLine();
const all = suites(request.settings);
const unknown = request.names.find((name) => !all.some((suite) => suite.name === name));
if (unknown !== undefined) {
  console.error(`No suite "${unknown}". There are: ${all.map(({ name }) => name).join(', ')}.`);
  process.exit(1);
}
const chosen = all.filter(({ name, isSlow }) =>
  request.names.length === 0 ? !isSlow : request.names.includes(name),
);
const hosts = new Hosts(await Workshop.open());
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => void hosts.workshop.close().finally(() => process.exit(1)));
}

function measure(suite: Suite, entry: Entry | Probe): Promise<Measurement> {
  if ('measure' in entry) return entry.measure(hosts);
  const wantsGarbage = suite.targets.some(
    (target) => 'noGarbage' in target && target.noGarbage === entry.label,
  );
  return hosts.run(entry, suite.needsPage ? 'chromium' : request.place, wantsGarbage);
}

/** Rounds are interleaved, and every other one runs backwards, so that drift favours nobody. */
async function runRounds(suite: Suite): Promise<Round[]> {
  const rounds: Round[] = [];
  const checksums = new Map<string | undefined, number>();
  while (rounds.length < (request.rounds ?? suite.rounds ?? USUAL_ROUNDS)) {
    const round = new Map<string, Measurement>();
    for (const entry of rounds.length % 2 ? suite.entries.toReversed() : suite.entries) {
      const result = await measure(suite, entry);
      if (result.checksum !== (checksums.get(entry.workload) ?? result.checksum)) {
        throw new Error(`"${entry.label}" computed something else than the others.`);
      }
      checksums.set(entry.workload, result.checksum);
      round.set(entry.label, result);
    }
    rounds.push(round);
  }
  return rounds;
}

const tally = { met: 0, missed: 0 };

async function runSuite(suite: Suite): Promise<void> {
  console.log(`\n${suite.name}: ${suite.title}`);
  const start = performance.now();
  const rounds = await runRounds(suite);
  for (const line of describeEntries(suite, rounds)) console.log(`  ${line}`);
  for (const { line, met } of suite.targets.map((target) => judge(target, rounds))) {
    if (met !== undefined) tally[met ? 'met' : 'missed']++;
    console.log(`  ${(met === undefined ? '' : met ? 'met' : 'MISSED').padEnd(6)} ${line}`);
  }
  console.log(`  (${Math.round((performance.now() - start) / 1000)} s)`);
}

try {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
  if (request.place === 'chromium' || chosen.some(({ needsPage }) => needsPage)) {
    console.log(await (await hosts.browser()).version());
  }
  console.log(`Contenders run in ${request.place}, unless they need a page.`);
  for (const suite of chosen) {
    // An idle browser would still take time from a Node process.
    await hosts.closeBrowser();
    await runSuite(suite).catch((error: unknown) => {
      console.error(`  FAILED ${String(error)}`);
      process.exitCode = 1;
    });
  }
  console.log(`\n${tally.met} met, ${tally.missed} missed`);
} finally {
  await hosts.close();
  await hosts.workshop.close();
}
