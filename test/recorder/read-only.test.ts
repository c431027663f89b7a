import { expect, onTestFinished, test } from 'vitest';
import { inspect } from '../../runtime/debug.ts';
import { directChannel } from '../../runtime/protocol/channel.ts';
import type { Command } from '../../runtime/protocol/messages.ts';
import { createCamp, layout } from '../devtools/camp.ts';
import { readTrace } from '../support/trace-reader.ts';

function start() {
  const { ai } = createCamp();
  const inspector = inspect(ai);
  onTestFinished(() => inspector.dispose());
  const [ours, theirs] = directChannel();
  inspector.connect(ours, { readOnly: true });
  ai.step(1);
  return { ai, inspector, guest: readTrace(theirs), owner: readTrace(inspector.open()) };
}

test('a read-only reader sees the game, and no command of its changes anything', () => {
  const { ai, guest, owner } = start();
  const { serial } = guest.history.latest()!.agents[0];
  const key = { board: serial, key: 'arrows' };
  owner.link.send({ type: 'look', serials: [serial] });
  const { scene } = owner.last('scene');
  const commands: Command[] = [
    { type: 'pause' },
    { type: 'step' },
    { type: 'select', serial },
    { type: 'pin', serial, pinned: true },
    { type: 'hold', serial, on: true },
    { type: 'freeze', ...key, on: true },
    { type: 'capture', ...key, on: true },
    { type: 'show', scene },
    { type: 'highlight', condition: 'awake' },
    { type: 'set', id: 1, ...key, value: 1 },
    { type: 'clear', id: 2, ...key },
    { type: 'save', id: 3, note: 'here' },
    {
      type: 'breakpoints',
      id: 4,
      list: [{ id: 1, condition: 'clock > 1', entity: null, effect: 'game' }],
    },
  ];
  const heard = owner.messages.length;
  for (const command of commands) guest.link.send(command);

  expect(owner.messages).toHaveLength(heard);
  expect(guest.messages.filter(({ type }) => type === 'result')).toEqual(
    [1, 2, 3, 4].map((id) => ({ type: 'result', id, error: expect.stringContaining('read-only') })),
  );
  owner.link.send({ type: 'look', serials: [serial] });
  expect(owner.last('scene').scene).toEqual(scene);
  expect([ai.step(1), ai.step(1), ai.step(1)]).toEqual([true, true, true]);
  expect(ai.boardOf(1)!.get(layout.keys.arrows)).toBe(6);
  expect([guest.last('welcome').readOnly, guest.history.lastTick]).toEqual([true, 4]);
});

test("a read-only reader cannot end another's pause, by asking or by leaving", () => {
  const { ai, guest, owner } = start();
  owner.link.send({ type: 'pause' });
  guest.link.send({ type: 'resume' });
  guest.link.close();
  expect(ai.step(1)).toBe(false);
});

test.each([{ readonly: true }, { readOnly: 'true' }, true])(
  'the options %j are refused',
  (options) => {
    expect(() => start().inspector.connect(directChannel()[0], options as never)).toThrow(
      'readOnly',
    );
  },
);
