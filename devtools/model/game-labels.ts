import type { Game } from './game.ts';

/** What the picker calls each game. Those that would look alike are numbered, oldest first. */
export function labelsOf(games: readonly Game[]): string[] {
  const plain = games.map((game) => labelOf(game, ''));
  return games.map((game, index) => {
    const twins = games.filter((_, other) => plain[other] === plain[index]);
    return twins.length === 1 ? plain[index] : labelOf(game, ` (${twins.indexOf(game) + 1})`);
  });
}

function labelOf({ name, origin, ended, dropped, recording }: Game, number: string): string {
  if (recording) {
    return `Recording · ${tamed(recording.fileName.replace(/\.boardsight$/, ''), 60)}${number}`;
  }
  const state = dropped.value ? ' (disconnected)' : ended.value ? ' (ended)' : '';
  return `${tamed(name, 24)}${number} · ${origin}${state}`;
}

/** A name must not push its origin out of sight, or reorder it with direction marks. */
function tamed(name: string, longest: number): string {
  const letters = Array.from(name.replace(/[\p{Bidi_Control}\p{Cc}]/gu, ''));
  const kept = letters.length > longest ? [...letters.slice(0, longest - 1), '…'] : letters;
  return `\u2068${kept.join('')}\u2069`;
}
