import type { JSX } from 'preact';
import { labelsOf } from '../model/game-labels.ts';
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
      {labelsOf(all).map((label, index) => (
        <option value={index}>{label}</option>
      ))}
    </select>
  );
}
