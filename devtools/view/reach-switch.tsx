import type { JSX } from 'preact';
import type { Session } from '../model/session.ts';

/** Chooses between the selected board and the whole game. `name` is the board's, if one applies. */
export function ReachSwitch({
  session,
  name,
}: {
  session: Session;
  name: string | undefined;
}): JSX.Element {
  const { wholeGame } = session.preferences;
  return (
    <div class="switch" role="group" aria-label="Show for">
      {name !== undefined && (
        <button
          data-testid="reach-board"
          aria-pressed={!wholeGame.value}
          onClick={() => (wholeGame.value = false)}
        >
          {name}
        </button>
      )}
      <button
        data-testid="reach-all"
        aria-pressed={wholeGame.value || name === undefined}
        onClick={() => (wholeGame.value = name !== undefined)}
      >
        All
      </button>
    </div>
  );
}
