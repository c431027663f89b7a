import type { JSX } from 'preact';
import { countOf, formatCount } from '../model/format-amount.ts';
import type { Games } from '../model/games.ts';
import type { Session } from '../model/session.ts';
import { FileBanners } from './file-controls.tsx';

/** Says why what is on show is not live, or not the game's own doing. */
export function Banners({ games, session }: { games: Games; session: Session }): JSX.Element {
  const { game } = session;
  const running = games.all.value.filter((other) => !other.ended.value);
  const next = running.find(({ name }) => name === game.name) ?? running.at(0);
  const waiting = game.recording && running.find(({ status }) => status.value.paused);
  const { held, frozen } = game.marks.value;
  const problem = game.trace.damage.value;
  return (
    <>
      <FileBanners files={games.files} />
      {game.readOnly && held.length + frozen.length > 0 && (
        <p class="banner calm" role="status">
          Another panel holds {countOf(held.length, 'agent')} and has frozen{' '}
          {countOf(frozen.length, 'key')}.
        </p>
      )}
      {game.recording?.cutShort && (
        <p class="banner" role="status" data-testid="cut-short">
          <b>This recording was cut short.</b> It is exact up to tick{' '}
          {formatCount(game.trace.history.lastTick)}, and the rest of the file is missing.
        </p>
      )}
      {waiting && (
        <p class="banner calm" role="status">
          <bdi>{waiting.name}</bdi> is still paused.{' '}
          <button class="link" onClick={() => games.show(waiting)}>
            Show it
          </button>
        </p>
      )}
      {game.ended.value && !game.recording && (
        <p class="banner" role="status" data-testid="ended">
          <b>
            <bdi>{game.name}</bdi> {game.dropped.value ? 'is disconnected.' : 'has ended.'}
          </b>{' '}
          Its history is still here, and can be saved.{' '}
          {next === undefined ? (
            (games.mismatch.value ??
            `The panel reconnects when the game ${game.dropped.value ? 'is back' : 'starts again'}.`)
          ) : (
            <button class="link" onClick={() => games.show(next)}>
              Show <bdi>{next.name}</bdi> at {next.origin}
            </button>
          )}
        </p>
      )}
      {problem !== undefined && (
        <p class="banner" role="alert" data-testid="damaged">
          {!game.wasCutOff && <b>A part of the trace could not be read, and was skipped. </b>}
          {problem}{' '}
          <button class="link" onClick={() => (game.trace.damage.value = undefined)}>
            Dismiss
          </button>
        </p>
      )}
    </>
  );
}
