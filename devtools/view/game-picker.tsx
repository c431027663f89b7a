import type { JSX } from 'preact';
import type { Game } from '../model/game.ts';
import type { Games } from '../model/games.ts';

/** The games that run, and the recordings that are open. */
export function GamePicker({ games, game }: { games: Games; game: Game }): JSX.Element {
  const all = games.all.value;
  return (
    <select
      aria-label="Game"
      data-testid="game-picker"
      title={game.recording?.fileName ?? `${game.name} at ${game.origin}`}
      value={all.indexOf(game)}
      onChange={({ currentTarget }) => games.show(all[currentTarget.selectedIndex])}
    >
      {all.map(({ name, origin, ended, dropped, recording }, index) => (
        <option value={index}>
          {recording
            ? `Recording · ${labelOf(recording.fileName.replace(/\.boardsight$/, ''), 60)}`
            : `${labelOf(name, 24)} · ${origin}${dropped.value ? ' (disconnected)' : ended.value ? ' (ended)' : ''}`}
        </option>
      ))}
    </select>
  );
}

/** A name must not push its origin out of sight, or reorder it with direction marks. */
function labelOf(name: string, longest: number): string {
  const plain = name.replace(/[\p{Bidi_Control}\p{Cc}]/gu, '');
  return `\u2068${plain.length > longest ? `${plain.slice(0, longest - 1)}…` : plain}\u2069`;
}
