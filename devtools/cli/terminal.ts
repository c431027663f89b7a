import type { Writable } from 'node:stream';
import { promisify } from 'node:util';
import { Exit } from './exit.ts';

/** What could move the cursor, start a line or turn the text around. */
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

const CHUNK_LENGTH = 2 ** 16;

/** One line that a terminal shows and does not obey. The escapes are those of JSON. */
export function plain(text: string): string {
  return text.replace(UNSAFE, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** One line of JSON. NaN and the infinities become strings, since `null` is an entity's value. */
export function toJson(data: unknown): string {
  return plain(
    JSON.stringify(data, (_name, value: unknown) =>
      typeof value === 'number' && !Number.isFinite(value) ? String(value) : value,
    ),
  );
}

/** Writes lines to standard error. */
export function tell(...lines: string[]): void {
  process.stderr.write(lines.map((line) => `${plain(line)}\n`).join(''));
}

/** Writes lines to standard output, no faster than they are read, and stops if nobody reads. */
export async function print(lines: Iterable<string>): Promise<void> {
  // `watchStreams` reports any error but a closed pipe.
  await writeLines(lines, process.stdout).catch((error: NodeJS.ErrnoException) => {
    if (error.syscall !== 'write') throw error;
  });
}

export async function writeLines(lines: Iterable<string>, stream: Writable): Promise<void> {
  const write = promisify((text: string, done: (error?: Error | null) => void) =>
    stream.write(text, done),
  );
  let chunk = '';
  for (const line of lines) {
    chunk += `${plain(line)}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    await write(chunk);
    chunk = '';
  }
  await write(chunk);
}

/** A closed pipe, as after `| head`, is no error. A crash must not exit as a finding does. */
export function watchStreams(): void {
  const fail = (error: Error): void => {
    tell(`error: ${error.message}`);
    process.exit(Exit.error);
  };
  process.on('uncaughtException', fail);
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') fail(error);
  });
}
