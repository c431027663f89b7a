import browser from 'webextension-polyfill';
import { randomName } from '../../runtime/protocol/link.ts';
import { REREAD } from '../view/source-host.ts';

const POLL_MILLISECONDS = 50;

/**
 * Has a frame of the inspected page read a file of its own origin, or else the top frame. `eval`
 * waits for no promise, so the text is left in the page and collected from there.
 */
export async function readInPage(url: string, frameURL?: string): Promise<string | undefined> {
  const slot = `globalThis[Symbol.for(${JSON.stringify(`boardsight ${randomName()}`)})]`;
  const run = async (script: string): Promise<unknown> => {
    const answer: unknown = await browser.devtools.inspectedWindow.eval(
      script,
      frameURL ? { frameURL } : undefined,
    );
    // Firefox gives the value and the error as a pair.
    return Array.isArray(answer) ? answer[0] : answer;
  };

  await run(`{
    ${slot} = true;
    fetch(${JSON.stringify(url)}, ${JSON.stringify(REREAD)})
      .then((response) => response.ok && response.text())
      .catch(() => false)
      .then((text) => (${slot} = text));
    0;
  }`);
  for (;;) {
    const text = await run(`{ const text = ${slot}; if (text !== true) delete ${slot}; text; }`);
    if (text !== true) return typeof text === 'string' ? text : undefined;
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
  }
}
