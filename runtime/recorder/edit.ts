import type { Blackboard } from '../board/blackboard.ts';
import type { Input } from '../values/value-type.ts';
import { editWriter } from './catalogue.ts';
import type { Recorder } from './recorder.ts';
import { backings } from './watch/host.ts';

/** Sets a key for the debugger, or clears it, through the board's own write path. */
export function edit(recorder: Recorder, serial: number, name: string, value?: Input): void {
  const member = recorder.roster.bySerial.get(serial);
  if (member === undefined) throw new Error('That board is no longer in the game.');
  const slot = member.info.keys.findIndex((key) => key.name === name);
  if (slot < 0) throw new Error(`"${member.info.name}" has no key "${name}" any more.`);

  const write = (board: Blackboard): boolean => {
    const key = board.layout.list[slot];
    return value === undefined ? board.clear(key) : board.set(key, value);
  };
  const backing = backings.get(member.board);
  // What the game did before the edit is the game's own doing.
  backing?.read();
  recorder.enterWriter(editWriter);
  try {
    if (backing) backing.edit(member.board.layout.list[slot], value);
    else if (member.shared) member.shared.write(write);
    else write(member.board);
  } finally {
    recorder.leave();
  }
}
