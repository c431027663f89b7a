import { createServer, STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import { basename, join } from 'node:path';
import type { Duplex } from 'node:stream';
import sirv from 'sirv';
import { WebSocketServer } from 'ws';
import { SOCKET_LIMITS } from '../../runtime/protocol/socket-frames.ts';
import { refusalOf, type GateOptions } from './gate.ts';
import type { Input } from './input.ts';
import type { Caller } from './member.ts';
import { FILE_NAME_HEADER, RECORDING_PATH } from './recording-route.ts';
import { Switchboard } from './switchboard.ts';

const HEADERS = new Map([
  ['content-security-policy', "default-src 'self'; base-uri 'none'; frame-ancestors 'none'"],
  ['cross-origin-resource-policy', 'same-origin'],
  // The token is in every address.
  ['referrer-policy', 'no-referrer'],
  ['cache-control', 'no-store'],
  ['x-content-type-options', 'nosniff'],
]);

/** A refused game dials again and again, so each cause is told once; and only so many causes. */
const MOST_REFUSALS_TOLD = 100;

export type ServedFile = Pick<Input, 'file' | 'bytes'>;

/** Serves the panel, one recording and the sockets, all under `/<token>/`. */
export function createPanelServer(
  gate: GateOptions,
  served: ServedFile | undefined,
  log: (line: string) => void,
): Server {
  const serveFile = sirv(join(import.meta.dirname, 'page'));
  const sockets = new WebSocketServer({ noServer: true, maxPayload: SOCKET_LIMITS.messageBytes });
  const switchboard = new Switchboard(log);
  const pathOf = ({ url }: IncomingMessage): string => url!.slice(1 + gate.token.length);
  const told = new Set<string>();

  const server = createServer((request, response) => {
    const refusal = refusalOf(request, gate);
    const path = pathOf(request);
    response.setHeaders(HEADERS);
    if (refusal !== undefined) {
      response.writeHead(refusal.status, { 'content-type': 'text/plain; charset=utf-8' });
      response.end(`Boardsight refused this request: ${refusal.advice}\n`);
    } else if (!path.startsWith('/')) {
      response.writeHead(302, { location: `/${gate.token}/` }).end();
    } else if (path !== `/${RECORDING_PATH}`) {
      request.url = path;
      serveFile(request, response);
    } else if (served === undefined) {
      response.writeHead(204).end();
    } else {
      response.setHeader('content-type', 'application/octet-stream');
      response.setHeader(FILE_NAME_HEADER, encodeURIComponent(basename(served.file)));
      response.end(served.bytes);
    }
  });

  server.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    const [path, query] = pathOf(request).split('?');
    const caller: Caller = {
      role: path === '/panel' ? 'panel' : 'game',
      origin: request.headers.origin ?? String(request.socket.remoteAddress),
      name: new URLSearchParams(query).get('as'),
    };
    const refuse = (status: number, advice: string): void => {
      const line = `Refused a socket from ${caller.origin}: ${advice}`;
      if (!told.has(line) && told.size < MOST_REFUSALS_TOLD && told.add(line)) log(line);
      socket.on('error', () => {});
      const answer = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`;
      socket.end(answer, () => socket.destroy());
    };

    const { role } = caller;
    const refusal = refusalOf(request, gate, role);
    if (refusal !== undefined) return refuse(refusal.status, refusal.advice);
    if (path !== `/${role}`) return refuse(404, 'its address goes on after the token.');
    if (!switchboard.hasRoomFor(caller)) {
      return refuse(503, `${SOCKET_LIMITS[role]} ${role}s are connected, which is the limit.`);
    }
    sockets.handleUpgrade(request, socket, head, (opened) => switchboard.admit(opened, caller));
  });

  return server;
}
