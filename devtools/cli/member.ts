import type { WebSocket } from 'ws';
import { Heartbeat } from '../../runtime/protocol/heartbeat.ts';
import { SOCKET_LIMITS, type Notice, type Role } from '../../runtime/protocol/socket-frames.ts';

/** Who is at the other end of a socket. */
export interface Caller {
  readonly role: Role;
  /** A page's origin, or else the caller's address. */
  readonly origin: string;
  /** The caller's own random name, which stays the same when it dials again. */
  readonly name: string | null;
}

interface MemberEvents {
  onFrame(frame: Buffer): void;
  /** Called once, with the cause if the socket was dropped from this side. */
  onGone(cause: string | undefined): void;
}

/** The server's end of one socket. It holds the caller to the limits, and notices its silence. */
export class Member {
  readonly caller: Caller;
  readonly #socket: WebSocket;
  readonly #heartbeat: Heartbeat;
  #events: MemberEvents | undefined;
  #messagesThisSecond = 0;

  constructor(socket: WebSocket, caller: Caller, events: MemberEvents) {
    this.caller = caller;
    this.#socket = socket;
    this.#events = events;
    this.#heartbeat = new Heartbeat(
      () => this.#everySecond(),
      () => this.drop('it stopped answering'),
    );
    socket.on('pong', () => this.#heartbeat.heard());
    socket.on('close', () => this.drop());
    socket.on('error', ({ code, message }: NodeJS.ErrnoException) => {
      const limit = `it sent a message of over ${SOCKET_LIMITS.messageBytes / 2 ** 20} MB`;
      this.drop(code === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH' ? limit : message);
    });
    socket.on('message', (frame: Buffer, isBinary) => {
      this.#heartbeat.heard();
      if (++this.#messagesThisSecond >= SOCKET_LIMITS.messagesASecond) socket.pause();
      if (isBinary) this.#events?.onFrame(frame);
    });
  }

  send(frame: Buffer | string): void {
    if (this.#socket.bufferedAmount <= SOCKET_LIMITS.backlogBytes) this.#socket.send(frame);
    else this.drop('it fell too far behind');
  }

  notify(notice: Notice): void {
    this.send(JSON.stringify(notice));
  }

  drop(cause?: string): void {
    const events = this.#events;
    this.#events = undefined;
    this.#heartbeat.stop();
    this.#socket.terminate();
    events?.onGone(cause);
  }

  #everySecond(): void {
    this.#messagesThisSecond = 0;
    this.#socket.resume();
    this.#socket.ping();
    this.notify({ type: 'alive' });
  }
}
