import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { get, type IncomingMessage } from 'node:http';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, type ClientOptions } from 'ws';
import { refusalOf } from '../../devtools/cli/gate.ts';
import { encodeFrame, SOCKET_LIMITS } from '../../runtime/protocol/socket-frames.ts';
import { buildCli, startOpen } from '../support/cli.ts';
import { recordSampleGame } from '../support/sample-game.ts';

const { bin, folder } = await buildCli();

async function statusOf(url: string, headers = {}): Promise<number> {
  const [response] = await once(get(url, { headers }), 'response');
  return response.resume().statusCode;
}

function call(url: string, options?: ClientOptions) {
  const socket = new WebSocket(url, options);
  const heard: (string | Buffer)[] = [];
  socket.on('message', (data: Buffer, isBinary) => heard.push(isBinary ? data : String(data)));
  onTestFinished(() => socket.terminate());
  const status = new Promise<number>((resolve) => {
    socket.on('open', () => resolve(101));
    socket.on('error', ({ message }) => resolve(Number(/\d+$/.exec(message))));
  });
  return { socket, status, heard, frames: () => heard.filter((one) => typeof one !== 'string') };
}

/** A game, whose number is 1, and a panel, whose number is 2. */
async function pair() {
  const server = await startOpen(bin);
  const game = call(`${server.dial[0]}/game`);
  await game.status;
  const panel = call(`${server.dial[0]}/panel`, { origin: new URL(server.panel).origin });
  await panel.status;
  return { server, game, panel };
}

test('it listens on loopback, with a new token each time', async () => {
  const [one, other] = [await startOpen(bin), await startOpen(bin)];
  expect([one.address, one.dial.length]).toEqual(['127.0.0.1', 1]);
  expect(one.token).not.toBe(other.token);
  await expect(startOpen(bin, '--port', String(one.port))).rejects.toThrow('is in use');
});

test('the page, the recording and the sockets all need the token', async () => {
  const file = join(folder, 'run.boardsight');
  await writeFile(file, await recordSampleGame().save());
  const { panel, dial, token, log } = await startOpen(bin, file);
  const { origin } = new URL(panel);
  for (const path of ['', 'recording']) {
    expect(await statusOf(panel + path)).toBe(200);
    expect(await statusOf(`${origin}/${path}`)).toBe(401);
    expect(await statusOf(panel.replace(token, token.slice(1)) + path)).toBe(401);
  }
  expect(await statusOf(panel.slice(0, -1))).toBe(302);
  for (const role of ['game', 'panel']) {
    expect(await call(`${dial[0]}/${role}`, { origin }).status).toBe(101);
    expect(await call(`${dial[0]}0/${role}`, { origin }).status).toBe(401);
  }
  await expect.poll(log).toContain('token is missing or wrong');
  expect(log()).not.toContain(token);
});

test("a game's page must be local or allowed, and a panel must be the server's own page", async () => {
  const { panel, dial, log } = await startOpen(bin, '--allow-origin', 'https://Mine.test/play/');
  const statusFor = (role: string, origin?: string) =>
    call(`${dial[0]}/${role}`, { origin }).status;
  for (const origin of [undefined, 'http://localhost:5173', 'https://mine.test']) {
    expect([await statusFor('game', origin), await statusFor('panel', origin)]).toEqual([101, 403]);
  }
  for (const origin of ['null', 'http://mine.test', 'http://localhost.other.test']) {
    expect([await statusFor('game', origin), await statusOf(panel, { origin })]).toEqual([
      403, 403,
    ]);
  }
  await expect.poll(log).toContain('add --allow-origin http://mine.test');
});

test('it answers only to its own names', async () => {
  const { panel, dial } = await startOpen(bin, '--allow-host', 'tunnel.test');
  const expected = {
    'localhost:1': 200,
    'tunnel.test': 200,
    'other.test': 403,
    '127.0.0.1.test': 403,
  };
  for (const [host, status] of Object.entries(expected)) {
    expect(await statusOf(panel, { host })).toBe(status);
  }
  expect(await call(`${dial[0]}/game`, { headers: { host: 'other.test' } }).status).toBe(403);
});

test("told to listen further, it takes this machine's name, and a phone's page served from it", () => {
  const name = `${hostname()}.local`.toLowerCase();
  const request = { url: '/t/game', headers: { host: name, origin: `http://${name}:5173` } };
  const refusalOn = (host: string) =>
    refusalOf(
      request as IncomingMessage,
      { token: 't', host, allowHost: [], allowOrigin: [] },
      'game',
    );
  expect([refusalOn('0.0.0.0'), refusalOn('127.0.0.1')?.status]).toEqual([undefined, 403]);
});

test('no game hears another game', async () => {
  const { server, game, panel } = await pair();
  const other = call(`${server.dial[0]}/game`);
  await other.status;
  other.socket.send(encodeFrame(1, 'for the game'));
  other.socket.send(new Uint8Array(3));
  other.socket.send(encodeFrame(2, 'for the panel'));
  await expect.poll(panel.frames).toHaveLength(1);
  panel.socket.send(encodeFrame(1, 'from the panel'));
  await expect.poll(game.frames).toEqual([Buffer.from(encodeFrame(2, 'from the panel'))]);
});

test('a message over the limit drops its socket alone', async () => {
  const { server, game, panel } = await pair();
  game.socket.send(new Uint8Array(SOCKET_LIMITS.messageBytes + 1));
  await expect.poll(server.log).toContain('a message of over 8 MB');
  await expect.poll(() => panel.heard).toContain('{"type":"left","peer":1}');
});

test('a socket over the rate is slowed down, and loses nothing', async () => {
  const { game, panel } = await pair();
  const total = SOCKET_LIMITS.messagesASecond * 3;
  const frame = encodeFrame(2, 'x'.repeat(100));
  for (let count = 0; count < total; count++) game.socket.send(frame);
  await expect.poll(() => panel.frames().length).toBe(total);
  // The server says that it is alive as each second begins.
  const seconds = panel.heard.map((one) => (typeof one === 'string' ? ' ' : 'x')).join('');
  const most = Math.max(...seconds.split(' ').map(({ length }) => length));
  expect(most).toBeLessThan(SOCKET_LIMITS.messagesASecond * 2.1);
});

test('a panel that stops reading is dropped before its backlog grows large', async () => {
  const { server, game, panel } = await pair();
  panel.socket.pause();
  const frame = encodeFrame(2, 'x'.repeat(2 ** 22));
  for (let count = 0; count < 20; count++) game.socket.send(frame);
  await expect.poll(server.log).toContain('fell too far behind');
});

test('there is room for only so many games, and one that dials again takes its own place', async () => {
  const { dial } = await startOpen(bin);
  const statusAs = (name: number) => call(`${dial[0]}/game?as=${name}`).status;
  for (let name = 0; name < SOCKET_LIMITS.game; name++) expect(await statusAs(name)).toBe(101);
  expect([await statusAs(-1), await statusAs(0)]).toEqual([503, 101]);
});
