import type { JSX } from 'preact';
import type { Game } from '../model/game.ts';
import type { Games } from '../model/games.ts';

/** Says why what is on show is not live. */
export function Banners({ games, game }: { games: Games; game: Game }): JSX.Element {
  const running = games.all.value.filter((other) => !other.ended.value);
  const next = running.find(({ name }) => name === game.name) ?? running.at(0);
  const problem = game.trace.damage.value;
  return (
    <>
      {game.ended.value && (
        <p class="banner" role="status" data-testid="ended">
          <b>
            <bdi>{game.name}</bdi> has ended.
          </b>{' '}
          This is its last tick.{' '}
          {next === undefined ? (
            (games.mismatch.value ?? 'The panel reconnects when the game starts again.')
          ) : (
            <button class="link" onClick={() => games.show(next)}>
              Show <bdi>{next.name}</bdi> at {next.origin}
            </button>
          )}
        </p>
      )}
      {problem !== undefined && (
        <p class="banner" role="alert" data-testid="damaged">
          <b>A part of the trace could not be read, and was skipped.</b> {problem}{' '}
          <button class="link" onClick={() => (game.trace.damage.value = undefined)}>
            Dismiss
          </button>
        </p>
      )}
    </>
  );
}
