import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { hostname, networkInterfaces } from 'node:os';
import type { Role } from '../../runtime/protocol/socket-frames.ts';

export interface GateOptions {
  readonly token: string;
  /** The address that is listened on. */
  readonly host: string;
  readonly allowOrigin: readonly string[];
  readonly allowHost: readonly string[];
}

/** Why a request is refused. The advice is for the terminal, and never holds a token. */
export interface Refusal {
  readonly status: 401 | 403;
  readonly advice: string;
}

/** Checks a request's Host, its token and its Origin. Only a game's socket may come from afar. */
export function refusalOf(
  { url = '', headers: { host = '', origin } }: IncomingMessage,
  gate: GateOptions,
  role?: Role,
): Refusal | undefined {
  const own = urlOf(`http://${host}`);
  if (own === undefined || !isOwnName(own.hostname, gate)) {
    const advice = `the host "${own?.hostname ?? host}" is not this server's. If it is, add it with --allow-host.`;
    return { status: 403, advice };
  }
  if (!timingSafeEqual(digestOf(url.split(/[/?]/)[1] ?? ''), digestOf(gate.token))) {
    const advice = 'the token is missing or wrong. Use the address that "boardsight open" printed.';
    return { status: 401, advice };
  }

  // Browsers always name the page that opens a socket. Node names none.
  if (origin === undefined && role !== 'panel') return undefined;
  const page = urlOf(origin ?? '');
  if (page?.host === own.host) return undefined;
  if (role !== 'game')
    return { status: 403, advice: "only the panel's own page may ask for that." };
  const isLocal = page !== undefined && isOwnName(page.hostname, gate);
  if (isLocal || gate.allowOrigin.includes(origin!)) return undefined;
  const advice = `the page is at ${origin}. To let it in, add --allow-origin ${origin}`;
  return { status: 403, advice };
}

/** Takes a name or an address, the latter with or without its brackets. */
export function isLoopback(name: string): boolean {
  return /^(localhost|127(\.\d+){3}|::1|\[::1\])$/.test(name);
}

/** An address as it is written in a URL. */
export function inUrl(address: string): string {
  return address.includes(':') ? `[${address}]` : address;
}

/** Another site can point a name of its own at this machine, so only known names are served. */
function isOwnName(name: string, { host, allowHost }: GateOptions): boolean {
  if (isLoopback(name) || allowHost.includes(name)) return true;
  if (isLoopback(host)) return false;
  const addresses = Object.values(networkInterfaces()).flatMap((list = []) => list);
  const names = [host, hostname(), `${hostname()}.local`, ...addresses.map((one) => one.address)];
  return names.some((own) => inUrl(own).toLowerCase() === name);
}

export function urlOf(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}

function digestOf(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
