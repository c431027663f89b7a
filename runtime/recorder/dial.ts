import type { Meet } from '../protocol/socket-line.ts';
import { keepDialling } from '../protocol/socket-redial.ts';
import { describe } from '../values/describe.ts';

/** Dials `boardsight open`, and calls `connect` once for each of its panels. */
export function dial(address: string | URL, connect: Meet): () => void {
  const url = gameUrlOf(address);
  const onState = (isConnected: boolean): void => {
    if (isConnected) return;
    console.warn(
      `Boardsight: no connection to ${url.host}, so it keeps trying. Is "boardsight open" ` +
        'running there? It prints the cause if it refuses this game.',
    );
  };
  try {
    return keepDialling(url, connect, onState);
  } catch (error) {
    // A browser throws at once for a plain socket from an https page. The game runs on without.
    console.error(`Boardsight: this page may not dial ${url.protocol}//${url.host}.`, error);
    return () => {};
  }
}

/** The panel's own address does as well as the one printed for games. */
function gameUrlOf(address: string | URL): URL {
  const [, secure, base] =
    /^(?:ws|http)(s?):\/\/([^/]+\/[^?#]+?)\/?$/.exec(String(address).trim()) ?? [];
  const href = `ws${secure}://${base}/game`;
  if (base !== undefined && URL.canParse(href)) return new URL(href);
  throw new TypeError(
    'dial takes the address that "boardsight open" prints, token included, such as ' +
      `'ws://127.0.0.1:7411/TOKEN', not ${describe(address)}.`,
  );
}
