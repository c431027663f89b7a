import type { JSX } from 'preact';
import { READ_ONLY } from '../../runtime/protocol/read-only.ts';
import { EMPTY_DRAFT } from '../model/breakpoints.ts';
import type { Games } from '../model/games.ts';
import type { Session } from '../model/session.ts';
import { BreakpointSheet } from './breakpoint-sheet.tsx';
import { OpenButton, SaveButton } from './file-controls.tsx';
import { FilterBox } from './filter-box.tsx';
import { GamePicker } from './game-picker.tsx';
import { Icon } from './icon.tsx';
import { PlayheadControls } from './playhead-controls.tsx';

interface Props {
  readonly session: Session;
}

/** One row, or two where the condition box would have no room. */
export function Toolbar({ games, session }: Props & { games: Games }): JSX.Element {
  const { game } = session;
  const isGame = game.recording === undefined;
  return (
    <header class="toolbar">
      <div class="run">
        <GamePicker games={games} game={game} />
        {game.readOnly ? (
          <span class="access" data-testid="access" title={READ_ONLY}>
            Read-only
          </span>
        ) : isGame ? (
          <RunButtons session={session} />
        ) : (
          <button
            data-testid="close-recording"
            title="Close this recording"
            onClick={() => games.close(game)}
          >
            <Icon name="clear" />
            Close
          </button>
        )}
        <PlayheadControls session={session} />
      </div>
      <FilterBox session={session} />
      <div class="files">
        {isGame && !game.readOnly && <BreakpointsButton session={session} />}
        {isGame && <SaveButton files={games.files} game={game} />}
        <OpenButton files={games.files} class="">
          <Icon name="open" />
          <span class="word">Open</span>
        </OpenButton>
      </div>
      {session.breakpoints.draft.value && <BreakpointSheet session={session} />}
    </header>
  );
}

function RunButtons({ session }: Props): JSX.Element {
  const ended = session.game.ended.value;
  const paused = session.game.status.value.paused && !ended;
  return (
    <>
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
    </>
  );
}

function BreakpointsButton({ session: { breakpoints } }: Props): JSX.Element {
  const armed = breakpoints.all.filter(({ enabled }) => enabled).length;
  return (
    <button
      class={armed > 0 ? 'breakpoints armed' : 'breakpoints'}
      data-testid="breakpoints"
      title={`Breakpoints: ${armed} of ${breakpoints.all.length} on`}
      // As the sheet's own button, a press on it does not count as one outside.
      popovertarget="breakpoint-sheet"
      onClick={(event) => {
        event.preventDefault();
        breakpoints.draft.value = breakpoints.draft.value ? undefined : EMPTY_DRAFT;
      }}
    >
      <Icon name="breakpoint" />
      <span class="word">Breakpoints</span>
      {armed > 0 && <b data-testid="armed">{armed}</b>}
    </button>
  );
}
