import type { JSX } from 'preact';
import type { Games } from '../model/games.ts';
import { Empty } from './empty.tsx';
import { FileBanners, OpenButton } from './file-controls.tsx';
import type { Host } from './frame.tsx';

const SET_UP = `if (import.meta.env.DEV) {
  const { inspect } = await import('boardsight/debug');
  inspect(ai, { name: 'my game' });
}`;

interface Props {
  readonly host: Host;
  readonly games: Games;
}

/** What the panel says until a game answers. */
export function NoGame({ host, games }: Props): JSX.Element {
  const mismatch = games.mismatch.value;
  return (
    <>
      <FileBanners files={games.files} />
      <div class="scroller centred no-game" data-testid="no-game">
        {mismatch !== undefined ? (
          <Empty title="The game and the debugger do not match">
            <p role="alert">{mismatch}</p>
          </Empty>
        ) : host === 'cli' ? (
          <Empty title="Waiting for a game to dial in">
            <p>Add these lines to a game in Node, in a worker or in a page:</p>
            <pre>
              {"import { inspect } from 'boardsight/debug';\n\n"}
              {`inspect(ai).dial('${new URL('.', location.href).href.replace(/^http(.*)\/$/, 'ws$1')}');`}
            </pre>
            <p>
              For a phone, start <code>boardsight open</code> with <code>--host 0.0.0.0</code>. Its
              terminal says why, if it refuses a game.
            </p>
          </Empty>
        ) : host === 'page' ? (
          <Empty title="Waiting for the game">
            <p>Nothing has answered on this panel's channel yet. On the game's side, add:</p>
            <pre>
              {"import { inspect } from 'boardsight/debug';\n\ninspect(ai).connect(channel);"}
            </pre>
          </Empty>
        ) : (
          <Empty title="No game found on this page">
            <p>
              Add these lines where the game makes its <code>AiSystem</code>. The panel connects by
              itself.
            </p>
            <pre>{SET_UP}</pre>
            <p>
              Already there? A frame that is sandboxed without its origin blocks the extension, and
              a game in a worker needs <code>inspectWorker</code> on its page. Or put the panel in
              the page with <code>mountPanel</code> from <code>boardsight/panel</code>.
            </p>
          </Empty>
        )}
        <p class="quiet">
          <OpenButton files={games.files} class="outlined">
            Open a recording…
          </OpenButton>{' '}
          or drop one here. It needs no game.
        </p>
      </div>
    </>
  );
}
