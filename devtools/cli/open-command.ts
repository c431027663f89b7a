import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { InvalidArgumentError, Option, type Command } from 'commander';
import openBrowser from 'open';
import { inUrl, isLoopback, urlOf } from './gate.ts';
import { readInput } from './input.ts';
import { createPanelServer, type ServedFile } from './server.ts';
import { print, tell, toJson } from './terminal.ts';
import { wholeNumber } from './whole-number.ts';

const USUAL_PORT = 7411;

interface OpenOptions {
  readonly port?: number;
  readonly host: string;
  readonly token?: string;
  readonly allowOrigin?: string[];
  readonly allowHost?: string[];
  readonly browser: boolean;
  readonly json?: boolean;
}

export function addOpen(program: Command): void {
  const token = new Option('--token <token>', 'keep this token, in place of a new one each time');
  program
    .command('open')
    .description('serve the panel, for a recording or for games that dial in')
    .argument('[file]', 'a .boardsight recording')
    .option(
      '-p, --port <port>',
      `by default ${USUAL_PORT}, or a free one if that is taken`,
      wholeNumber,
    )
    .option('--host <address>', 'where to listen; 0.0.0.0 lets a phone in', '127.0.0.1')
    .addOption(token.env('BOARDSIGHT_TOKEN'))
    .option('--allow-origin <origin>', "let this site's pages dial in; may be repeated", addOrigin)
    .option('--allow-host <name>', "answer to this name too, such as a tunnel's", addHost)
    .option('--no-browser', 'only print the address')
    .option('--json', 'print the addresses as JSON, and open no browser')
    .action(serve);
}

async function serve(file: string | undefined, options: OpenOptions): Promise<void> {
  const { token = randomBytes(16).toString('hex'), allowOrigin = [], allowHost = [] } = options;
  if (!/^[\w-]{16,128}$/.test(token)) {
    throw new Error('A token is 16 to 128 letters, digits, dashes or underscores.');
  }
  const host = options.host.trim().replace(/^\[(.*)\]$/, '$1');
  // Node would take an empty one, as from a variable that is not set, for every address.
  if (host === '') throw new Error('--host needs an address, such as 0.0.0.0.');
  const served = file === undefined ? undefined : await check(file);
  const server = createPanelServer({ token, host, allowOrigin, allowHost }, served, tell);
  const { address, port } = await listen(server, host, options.port);

  const places = addressesFor(address).map((one) => `${inUrl(one)}:${port}/${token}`);
  const panel = `http://${places[0]}/`;
  const dial = places.map((place) => `ws://${place}`);
  const lines = [`Panel:  ${panel}`, ...dial.map((url) => `Game:   inspect(ai).dial('${url}');`)];
  await print(options.json ? [toJson({ panel, dial, address, port, token })] : lines);
  if (!isLoopback(address)) {
    tell(
      'warning: Other machines can reach this port, and nothing is encrypted. Whoever has the ' +
        'token can read the games, and change those that are not read-only.',
    );
  }
  if (options.json) return;
  tell('Press Ctrl+C to stop.');
  if (!options.browser || !process.stdout.isTTY) return;
  const apologise = (): void => tell('No browser could be opened. Open the address yourself.');
  await openBrowser(panel).then((child) => child.on('error', apologise), apologise);
}

/** A file that the panel would refuse is refused here, and only its bytes are kept. */
async function check(file: string): Promise<ServedFile> {
  const { bytes, missing } = await readInput(file);
  if (missing !== undefined) tell(`warning: ${file}: ${missing}`);
  return { file, bytes };
}

async function listen(server: Server, host: string, port?: number): Promise<AddressInfo> {
  try {
    await once(server.listen(port ?? USUAL_PORT, host), 'listening');
    return server.address() as AddressInfo;
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw cause;
    if (port === undefined) return listen(server, host, 0);
    throw new Error(`Port ${port} is in use. Choose another with --port.`, { cause });
  }
}

/** The addresses by which a server is reached, this machine's own first. */
function addressesFor(bound: string): string[] {
  if (bound !== '0.0.0.0' && bound !== '::') return [bound];
  const all = Object.values(networkInterfaces()).flatMap((list = []) => list);
  const outer = all.filter(({ family, internal }) => family === 'IPv4' && !internal);
  return ['127.0.0.1', ...outer.map(({ address }) => address)];
}

/** A page's whole address will do. */
function addOrigin(text: string, earlier: string[] = []): string[] {
  const url = urlOf(text);
  // Not `url.origin`, which is "null" for the schemes of wrapped apps, such as capacitor://.
  if (url?.host) return [...earlier, `${url.protocol}//${url.host}`];
  if (text === 'null') return [...earlier, text];
  throw new InvalidArgumentError('Give it with its scheme, as in https://example.com.');
}

function addHost(text: string, earlier: string[] = []): string[] {
  const name = urlOf(text.includes('://') ? text : `http://${text}`)?.hostname;
  if (name) return [...earlier, name];
  throw new InvalidArgumentError('Give a name, as in debug.example.com.');
}
