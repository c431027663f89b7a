import type { JSX } from 'preact';
import { isolated } from '../../runtime/protocol/isolated.ts';
import type { Stop } from '../model/breakpoints.ts';
import { countOf, formatCount } from '../model/format-amount.ts';
import type { Session } from '../model/session.ts';

/** How many agents or keys a banner names before it counts the rest. */
const MOST_NAMED = 3;

/** Says all that the debugger is doing to the game, each with the way to end it. */
export function HoldBanners({ session }: { session: Session }): JSX.Element {
  const { game, breakpoints } = session;
  const { held, frozen } = game.marks.value;
  const stop = breakpoints.stop.value;
  const refusal = breakpoints.refusal.value;
  const nameOf = (serial: number): string => {
    const world = game.trace.latest.value;
    return world?.board(world.board(serial)?.owner || serial)?.name ?? '…';
  };
  return (
    <div class="holds">
      {refusal !== undefined && (
        <p class="banner failed" role="alert">
          <b>The game did not take the breakpoints.</b> {refusal}
        </p>
      )}
      {stop && stop.entry.effect !== 'agent' && (
        <p class="banner" role="alert" data-testid="hit">
          <b>
            {stop.entry.effect === 'game'
              ? 'A breakpoint holds the game.'
              : 'A breakpoint stopped in the JavaScript debugger.'}
          </b>{' '}
          <Cause stop={stop} />{' '}
          {stop.entry.effect === 'game' ? (
            <button class="link" onClick={() => game.send({ type: 'resume' })}>
              Resume
            </button>
          ) : (
            <button class="link" onClick={() => (breakpoints.stop.value = undefined)}>
              Dismiss
            </button>
          )}
        </p>
      )}
      {held.length > 0 && (
        <p class="banner" role="status" data-testid="held">
          <b>Held: {listOf(held, (serial) => isolated(nameOf(serial)), 'agent')}.</b>{' '}
          {stop?.entry.effect === 'agent' && <Cause stop={stop} />}{' '}
          <button
            class="link"
            data-testid="let-all-go"
            onClick={() => held.forEach((serial) => game.send({ type: 'hold', serial, on: false }))}
          >
            {held.length === 1 ? 'Let go' : 'Let all go'}
          </button>
        </p>
      )}
      {frozen.length > 0 && (
        <p class="banner calm" role="status" data-testid="frozen-keys">
          <b>
            Frozen:{' '}
            {listOf(
              frozen,
              ({ board, key }) => `${isolated(key)} of ${isolated(nameOf(board))}`,
              'key',
            )}
            .
          </b>{' '}
          Edit a frozen key to choose its value.{' '}
          <button
            class="link"
            data-testid="unfreeze-all"
            onClick={() =>
              frozen.forEach((mark) => game.send({ type: 'freeze', ...mark, on: false }))
            }
          >
            {frozen.length === 1 ? 'Unfreeze' : 'Unfreeze all'}
          </button>
        </p>
      )}
    </div>
  );
}

function Cause({ stop: { entry, name, tick } }: { stop: Stop }): JSX.Element {
  return (
    <>
      <code>{entry.condition}</code> turned true for <bdi>{name}</bdi> on tick {formatCount(tick)}.
    </>
  );
}

function listOf<Item>(
  items: readonly Item[],
  textOf: (item: Item) => string,
  noun: string,
): string {
  const named = items.slice(0, MOST_NAMED).map(textOf).join(', ');
  const rest = items.length - MOST_NAMED;
  return rest > 0 ? `${named} and ${countOf(rest, `more ${noun}`)}` : named;
}
