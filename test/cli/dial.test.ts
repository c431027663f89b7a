import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { Games } from '../../devtools/model/games.ts';
import { inspect, record, type Channel } from '../../runtime/debug.ts';
import { directChannel } from '../../runtime/protocol/channel.ts';
import { decodeFrame, encodeFrame } from '../../runtime/protocol/socket-frames.ts';
import { createCamp, layout } from '../devtools/camp.ts';
import { layCable } from '../support/cable.ts';
import { buildCli, startOpen, startServerGame } from '../support/cli.ts';
import { readTrace } from '../support/trace-reader.ts';

const { bin } = await buildCli();
vi.spyOn(console, 'warn').mockImplementation(() => {});

/** Stands in for the panel's page, whose Origin a socket of Node's does not send by itself. */
function openPanel(address: string, offer: (channel: Channel) => void): WebSocket {
  const socket = new WebSocket(`${address}/panel`, { origin: `http://${new URL(address).host}` });
  let end: Channel | undefined;
  socket.on('message', (data: Buffer, isBinary) => {
    if (isBinary) return end?.postMessage(decodeFrame(data));
    const { type, peer } = JSON.parse(String(data));
    if (type === 'left') end?.postMessage({ boardsight: { type: 'bye', dropped: true } });
    if (type !== 'joined') return;
    const [ours, theirs] = directChannel();
    ours.addEventListener('message', (event) => socket.send(encodeFrame(peer, event.data)));
    end = ours;
    offer(theirs);
  });
  onTestFinished(() => socket.terminate());
  return socket;
}

async function readerAt(address: string, credit?: number) {
  let socket!: WebSocket;
  const channel = await new Promise<Channel>((resolve) => (socket = openPanel(address, resolve)));
  const reader = readTrace(channel, credit);
  await expect.poll(() => reader.last('status')).toBeDefined();
  return { ...reader, socket };
}

function startCamp(extras = 0) {
  const { ai } = createCamp(extras);
  const inspector = inspect(ai);
  onTestFinished(() => inspector.dispose());
  ai.step(1);
  return { ai, inspector, board: ai.boardOf(1)! };
}

test('values cross the socket intact, in both directions', async () => {
  const { dial } = await startOpen(bin);
  const { ai, inspector, board } = startCamp();
  inspector.dial(dial[0]);
  const { history, link } = await readerAt(dial[0]);
  await expect.poll(() => history.lastTick).toBe(1);
  const { serial } = history.latest()!.agents[0];
  const edits = [
    ['alert', NaN],
    ['alert', 0.1 + 0.2],
    ['post', { x: -Infinity, y: NaN, z: 0.5 }],
    ['target', null],
    ['stance', '🐺"'],
  ] as const;
  for (const [key, value] of edits) {
    link.send({ type: 'set', id: 1, board: serial, key, value });
    await expect.poll(() => history.valueAt(1, key, ai.tick)).toEqual(value);
    expect(board.get(layout.key(key))).toEqual(value);
  }
});

test('a reader gets only what it has credit for, and a second reader is not held up', async () => {
  const { panel, dial } = await startOpen(bin);
  const { ai, inspector } = startCamp();
  inspector.dial(` ${panel}\n`);
  const [slow, quick] = [await readerAt(dial[0], 1), await readerAt(dial[0])];
  while (ai.tick < 50) ai.step(1);
  await expect.poll(() => quick.history.lastTick).toBe(50);
  slow.link.send({ type: 'look', serials: [] });
  await expect.poll(() => slow.last('scene')?.scene.tick).toBe(50);
  expect(slow.messages.filter(({ type }) => type === 'batch')).toHaveLength(1);
  slow.link.send({ type: 'credit', bytes: 2 ** 20 });
  await expect.poll(() => slow.history.lastTick).toBe(50);
});

test.each(['cut', 'stall'] as const)(
  'after a %s the holds end, and the panel goes on with the same history',
  async (fault) => {
    const { dial, port } = await startOpen(bin);
    const cable = await layCable(port);
    const { ai, inspector, board } = startCamp(50);
    const whole = record(ai);
    inspector.dial(cable.via(dial[0]));
    const games = new Games();
    onTestFinished(() => games.shown.value?.trace.finish());
    openPanel(dial[0], (channel) => games.offer(channel, 'here'));
    await expect.poll(() => games.shown.value).toBeDefined();
    const first = games.shown.value!;
    const { history } = first.trace;
    first.trace.watch(true);
    ai.step(1);
    await expect.poll(() => history.lastTick).toBe(2);
    const { serial } = history.latest()!.agents[0];
    first.send({ type: 'freeze', board: serial, key: 'arrows', on: true });
    first.toggleHold(serial);
    first.send({ type: 'pause' });
    await expect.poll(() => first.status.value.paused).toBe(true);

    cable[fault]();
    // This one is sent into the dead socket.
    board.set(layout.keys.alert, 0.125);
    await expect.poll(() => ai.step(1)).toBe(true);
    expect([ai.agentOf(1)!.held, board.set(layout.keys.arrows, 1)]).toEqual([false, true]);
    while (ai.tick < 300) ai.step(1);
    cable.mend();

    await expect.poll(() => games.shown.value).not.toBe(first);
    games.shown.value!.trace.watch(true);
    await expect.poll(() => history.lastTick).toBe(300);
    expect(games.all.value.map(({ trace }) => trace.history === history)).toEqual([true]);
    expect([history.gaps, games.shown.value!.trace.damage.value]).toEqual([[], undefined]);
    expect(history.changes(1, 'alert')).toEqual(whole.changes(1, 'alert'));
    expect(history.changes(1, 'clock').slice(1)).toEqual(whole.changes(1, 'clock'));
  },
);

test("a Node server's game is let go when its panel dies, and ends though it is dialled in", async () => {
  const { dial } = await startOpen(bin);
  const game = startServerGame(dial[0]);
  const { link, socket } = await readerAt(dial[0]);
  link.send({ type: 'pause' });
  await expect.poll(game.lastLine).toBe('held');
  socket.terminate();
  await expect.poll(game.lastLine).toMatch(/^\d+$/);
  game.child.stdin.end();
  expect(await game.ended).toMatchObject({ code: 0, stderr: '' });
});

test('a game waits for a server that is not there, warns once, and hangs up on dispose', async () => {
  const first = await startOpen(bin);
  const cable = await layCable(first.port);
  const { inspector } = startCamp();
  cable.cut();
  vi.mocked(console.warn).mockClear();
  inspector.dial(cable.via(first.dial[0]));
  inspector.dial(cable.via(first.dial[0]));
  await expect.poll(() => console.warn).toHaveBeenCalled();
  cable.mend();
  await expect.poll(first.log).toContain('dialled in');
  inspector.dispose();
  await expect.poll(first.log).toMatch(/^A game .* dialled in.\nThe game .* left.\n$/);
  expect(console.warn).toHaveBeenCalledOnce();
});

test('a game that dials read-only refuses a panel that asks anyway', async () => {
  const { dial } = await startOpen(bin);
  const { ai, inspector, board } = startCamp();
  inspector.dial(dial[0], { readOnly: true });
  const { link, last } = await readerAt(dial[0]);
  link.send({ type: 'pause' });
  link.send({ type: 'clear', id: 1, board: 2, key: 'arrows' });
  await expect.poll(() => last('result')?.error).toContain('read-only');
  expect([ai.step(1), board.get(layout.keys.arrows)]).toEqual([true, 6]);
});

test.each(['ws://127.0.0.1:7411', 'ws://127.0.0.1:7411/', '7411', undefined])(
  'dialling %s throws, and says what an address looks like',
  (address) => {
    expect(() => startCamp().inspector.dial(address!)).toThrow('token included');
  },
);
