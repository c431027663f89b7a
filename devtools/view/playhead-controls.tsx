import type { JSX } from 'preact';
import { formatCount } from '../model/format-amount.ts';
import type { Session } from '../model/session.ts';

/** Says that the panel shows the past, and leads back. It is nothing while live. */
export function PlayheadControls({ session }: { session: Session }): JSX.Element | null {
  const { playhead, game } = session;
  if (playhead.isLive.value) return null;
  const { tick } = playhead.moment.value!;
  return (
    <span class="viewing" data-testid="viewing" data-tick={tick}>
      <span class="warning">
        <span class="lead">{playhead.event.value === undefined ? 'Viewing' : 'Inside'} tick </span>
        {formatCount(tick)}
      </span>
      <button class="link" data-testid="go-live" onClick={() => playhead.goLive()}>
        {game.ended.value ? 'Go to end' : 'Go live'}
      </button>
    </span>
  );
}
