import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** A loopback relay to a port of the test's own, which can fail as a network does. */
export async function layCable(toPort: number) {
  const sockets = new Set<Socket>();
  let isPlugged = true;
  const server = createServer((near) => {
    if (!isPlugged) return void near.destroy();
    const far = connect(toPort, '127.0.0.1');
    for (const socket of [near, far]) sockets.add(socket.on('error', () => {}));
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const cut = (): void => {
    isPlugged = false;
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => {
    cut();
    server.close();
  });
  return {
    /** The same address, by way of the cable. */
    via: (url: string) => url.replace(`:${toPort}/`, `:${(server.address() as AddressInfo).port}/`),
    cut,
    /** Carries nothing more, and tells neither end. */
    stall(): void {
      isPlugged = false;
      for (const socket of sockets) socket.unpipe().resume();
    },
    mend: () => void (isPlugged = true),
  };
}
