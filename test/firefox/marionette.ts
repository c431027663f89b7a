import { once } from 'node:events';
import { connect, type Socket } from 'node:net';

type Reply = [kind: 1, id: number, error: { message: string } | null, result: unknown];

/** Firefox's own remote protocol, the only one that reaches DevTools: `length:JSON` over TCP. */
export class Marionette {
  readonly #socket: Socket;
  readonly #waiting = new Map<number, (reply: Reply) => void>();
  #received = Buffer.alloc(0);
  #lastId = 0;

  static async connect(port: number): Promise<Marionette> {
    const socket = connect(port, '127.0.0.1');
    const marionette = new Marionette(socket);
    await once(socket, 'data');
    return marionette;
  }

  private constructor(socket: Socket) {
    this.#socket = socket;
    socket.on('data', (chunk) => this.#take(chunk));
    // A close follows each error.
    socket.on('error', () => {});
    socket.on('close', () => {
      for (const [id, settle] of this.#waiting) settle([1, id, { message: 'Firefox quit.' }, null]);
    });
  }

  async send<Value>(command: string, parameters: object = {}): Promise<Value> {
    const id = ++this.#lastId;
    const text = JSON.stringify([0, id, command, parameters]);
    this.#socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = await new Promise<Reply>((settle) => this.#waiting.set(id, settle));
    this.#waiting.delete(id);
    if (error) throw new Error(`${command}: ${error.message}`);
    return (result as { value: Value } | null)?.value as Value;
  }

  #take(chunk: Buffer): void {
    this.#received = Buffer.concat([this.#received, chunk]);
    for (;;) {
      const start = this.#received.indexOf(':') + 1;
      const end = start + Number(this.#received.toString('latin1', 0, start - 1));
      if (start === 0 || end > this.#received.length) return;
      const packet: unknown = JSON.parse(this.#received.toString('utf8', start, end));
      this.#received = this.#received.subarray(end);
      if (Array.isArray(packet)) this.#waiting.get((packet as Reply)[1])?.(packet as Reply);
    }
  }
}
