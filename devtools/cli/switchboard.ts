import type { WebSocket } from 'ws';
import {
  HEADER_BYTES,
  peerOf,
  setPeer,
  SOCKET_LIMITS,
} from '../../runtime/protocol/socket-frames.ts';
import { Member, type Caller } from './member.ts';

/** Passes frames between games and panels. No game hears another game, and nothing is kept. */
export class Switchboard {
  readonly #members = new Map<number, Member>();
  readonly #log: (line: string) => void;
  #lastId = 0;

  constructor(log: (line: string) => void) {
    this.#log = log;
  }

  hasRoomFor(caller: Caller): boolean {
    const others = [...this.#members.values()].filter((one) => !isSame(one.caller, caller));
    return (
      others.filter((one) => one.caller.role === caller.role).length < SOCKET_LIMITS[caller.role]
    );
  }

  admit(socket: WebSocket, caller: Caller): void {
    for (const old of this.#members.values()) if (isSame(old.caller, caller)) old.drop();
    const id = ++this.#lastId;
    const member = new Member(socket, caller, {
      onFrame: (frame) => this.#pass(frame, id, caller),
      onGone: (cause) => this.#remove(id, caller, cause),
    });
    this.#members.set(id, member);
    if (caller.role === 'game') this.#log(`A game at ${caller.origin} dialled in.`);
    for (const [peer, other] of this.#peersOf(caller)) {
      member.notify({ type: 'joined', peer, origin: other.caller.origin });
      other.notify({ type: 'joined', peer: id, origin: caller.origin });
    }
  }

  #pass(frame: Buffer, sender: number, { role }: Caller): void {
    const receiver = frame.length < HEADER_BYTES ? undefined : this.#members.get(peerOf(frame));
    if (receiver === undefined || receiver.caller.role === role) return;
    setPeer(frame, sender);
    receiver.send(frame);
  }

  #remove(id: number, caller: Caller, cause: string | undefined): void {
    const { role, origin } = caller;
    this.#members.delete(id);
    for (const [, other] of this.#peersOf(caller)) other.notify({ type: 'left', peer: id });
    if (cause !== undefined) this.#log(`The ${role} at ${origin} was dropped: ${cause}.`);
    else if (role === 'game') this.#log(`The game at ${origin} left.`);
  }

  #peersOf({ role }: Caller): [number, Member][] {
    return [...this.#members].filter(([, other]) => other.caller.role !== role);
  }
}

function isSame(one: Caller, other: Caller): boolean {
  return one.name !== null && one.name === other.name;
}
