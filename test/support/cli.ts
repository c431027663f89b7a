import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, onTestFinished } from 'vitest';
import { checkout } from './checkout.ts';
import { run } from './run.ts';

/** Builds the command as it ships, in a folder that lasts as long as the test file. */
export async function buildCli(): Promise<{ bin: string; folder: string }> {
  const folder = await mkdtemp(join(tmpdir(), 'boardsight-cli-'));
  afterAll(() => rm(folder, { recursive: true, force: true }));
  const build = (mode: string, to: string) =>
    run(`npx vite build --mode ${mode} --outDir "${join(folder, to)}"`, checkout);
  await build('cli', 'cli');
  await build('cli-page', 'cli/page');
  return { bin: join(folder, 'cli/boardsight.js'), folder };
}

/** Starts Node, and stops it when the test ends. */
export function startNode(args: string[], cwd = checkout) {
  const child: ChildProcessWithoutNullStreams = spawn(process.execPath, args, { cwd });
  const said = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text: string) => (said[name] += text));
  }
  const ended = once(child, 'close').then(([code]) => ({ code: code as number | null, ...said }));
  const stop = async (): Promise<void> => {
    child.kill('SIGKILL');
    await ended;
  };
  onTestFinished(stop);
  return { child, said, ended, stop };
}

interface Addresses {
  readonly panel: string;
  readonly dial: string[];
  readonly address: string;
  readonly port: number;
  readonly token: string;
}

/** Runs `boardsight open` on a free loopback port. */
export async function startOpen(bin: string, ...args: string[]) {
  const { child, said, ended, stop } = startNode([bin, 'open', '--json', '--port', '0', ...args]);
  const [line] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    ended.then(({ stderr }) => Promise.reject(new Error(stderr))),
  ]);
  return { ...(JSON.parse(line) as Addresses), log: () => said.stderr, stop };
}

/** A Node server's game, in a process of its own. It prints each tick, or "held". */
export function startServerGame(address: string, ...flags: string[]) {
  const game = startNode(['--import', 'tsx', 'test/cli/server-game.ts', address, ...flags]);
  return { ...game, lastLine: () => game.said.stdout.trimEnd().split('\n').at(-1) };
}
