import { inBackground } from './heartbeat.ts';
import { randomName } from './link.ts';
import { SocketLine, type Meet } from './socket-line.ts';

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 4000;

/**
 * Keeps a socket to `boardsight open`, dialling again whenever it fails or drops. `onState` hears
 * of the first outcome and then of each change. Returns the call that hangs up.
 */
export function keepDialling(
  address: URL,
  meet: Meet,
  onState: (isConnected: boolean) => void,
): () => void {
  // By this the server knows a socket's successor, before it has noticed that the first is dead.
  const url = new URL(`?as=${randomName()}`, address).href;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let wait = FIRST_WAIT_MS;
  let state: boolean | undefined;

  const report = (isConnected: boolean): void => {
    if (isConnected !== state) onState(isConnected);
    state = isConnected;
  };
  const dial = (): SocketLine =>
    new SocketLine(url, {
      meet,
      onOpen() {
        wait = FIRST_WAIT_MS;
        report(true);
      },
      onDrop() {
        timer = inBackground(setTimeout(() => (line = dial()), wait));
        wait = Math.min(wait * 2, LONGEST_WAIT_MS);
        report(false);
      },
    });

  let line = dial();
  return () => {
    clearTimeout(timer);
    line.close();
  };
}
