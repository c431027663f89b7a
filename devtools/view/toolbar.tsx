import type { JSX } from 'preact';
import { formatCount } from '../model/format-amount.ts';
import type { Games } from '../model/games.ts';
import type { Session } from '../model/session.ts';
import { Icon } from './icon.tsx';
import { SearchBox } from './search-box.tsx';

export function Toolbar({ games, session }: { games: Games; session: Session }): JSX.Element {
  const { game } = session;
  const all = games.all.value;
  const ended = game.ended.value;
  const paused = game.status.value.paused && !ended;

  const selectFirst = (input: HTMLInputElement): void => {
    const first = session.list.agents.peek().at(0) ?? session.list.shared.peek().at(0)?.serial;
    if (first === undefined) return;
    session.selection.select(session.moment.peek()?.board(first));
    input.closest('.panel')!.querySelector<HTMLElement>('.agents [role=grid]')?.focus();
  };

  return (
    <header class="toolbar">
      <select
        aria-label="Game"
        data-testid="game-picker"
        title={`${game.name} at ${game.origin}`}
        value={all.indexOf(game)}
        onChange={({ currentTarget }) => games.show(all[currentTarget.selectedIndex])}
      >
        {all.map((other, index) => (
          <option value={index}>
            {`${labelOf(other.name)} · ${other.origin}${other.ended.value ? ' (ended)' : ''}`}
          </option>
        ))}
      </select>
      <span class="divider" />
      <button
        class={paused ? 'pause active' : 'pause'}
        data-testid="pause"
        title={`${paused ? 'Resume' : 'Pause'} the game (F8)`}
        disabled={ended}
        onClick={() => session.togglePause()}
      >
        <Icon name={paused ? 'resume' : 'pause'} />
        {paused ? 'Resume' : 'Pause'}
      </button>
      <button
        data-testid="step"
        title="Run one tick, then pause (F10)"
        disabled={ended}
        onClick={() => session.step()}
      >
        <Icon name="step" />
        Step
      </button>
      <span class="divider" />
      <SearchBox
        label="Search agents"
        placeholder="Search agents"
        text={session.preferences.search}
        onLeave={selectFirst}
      >
        <MatchCount session={session} />
      </SearchBox>
    </header>
  );
}

// Apart from the toolbar, so that an open picker is not rendered anew on every tick.
function MatchCount({ session }: { session: Session }): JSX.Element {
  const total = session.moment.value?.agents.length ?? 0;
  const matching = session.list.agents.value.length;
  return (
    <span class="quiet" data-testid="agent-count">
      {matching === total ? '' : `${formatCount(matching)} of `}
      {formatCount(total)}
    </span>
  );
}

/** A name must not push its origin out of sight, or reorder it with direction marks. */
function labelOf(name: string): string {
  const plain = name.replace(/[\p{Bidi_Control}\p{Cc}]/gu, '');
  return `\u2068${plain.length > 24 ? `${plain.slice(0, 23)}…` : plain}\u2069`;
}
