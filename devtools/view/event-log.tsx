import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import type { TraceEvent } from '../../runtime/history/trace-event.ts';
import { feedOf, ownerOf, type EventQuery } from '../model/event-query.ts';
import { phrasesOf } from '../model/event-text.ts';
import { isTrouble } from '../model/event-topic.ts';
import { formatCount } from '../model/format-amount.ts';
import type { Session } from '../model/session.ts';
import { Empty } from './empty.tsx';
import { moveBy } from './key-moves.ts';
import { Sentence } from './sentence.tsx';

const FIRST_PAGE = 60;
const LONGEST_PAGE = FIRST_PAGE * 2 ** 6;

interface Props {
  readonly session: Session;
  readonly moment: MomentView;
  readonly query: EventQuery;
}

/** Events, newest first. Scrolled or walked by the arrow keys, it holds still so that it can be read. */
export function EventLog({ session, moment, query }: Props): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const [limit, setLimit] = useState(FIRST_PAGE);
  const [held, setHeld] = useState<MomentView>();
  const shown = held ?? moment;
  const feed = useMemo(() => feedOf(query, limit), [limit]);
  const { events, stoppedAt } = feed.read(shown);

  const follow = (): void => {
    scroller.current!.scrollTop = 0;
    setHeld(undefined);
    setLimit(FIRST_PAGE);
  };
  const showOlder = (): void => {
    setHeld(shown);
    setLimit(limit * 2);
  };
  const onScroll = (): void => {
    const list = scroller.current!;
    if (list.scrollTop > 0 || list.querySelector('li :focus-visible')) setHeld(shown);
    else follow();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const line = (event.target as Element).closest('li');
    const all = [...scroller.current!.querySelectorAll('li')];
    const to = moveBy(event.key, line ? all.indexOf(line) : -1, all.length);
    const side = { ArrowLeft: '.owner', ArrowRight: '.ask' }[event.key];
    const button = to === undefined ? side && line?.querySelector(side) : all[to].lastElementChild;
    if (!button) return;
    event.preventDefault();
    setHeld(shown);
    (button as HTMLElement).focus();
  };
  const lines = useMemo(
    () =>
      events.map((event, index) => (
        <EventLine
          key={event.id}
          session={session}
          moment={shown}
          event={event}
          opensTick={event.tick !== events[index - 1]?.tick}
          withOwner={query.serial === undefined}
        />
      )),
    [events],
  );

  return (
    <div class="log-frame">
      {held && held.end !== moment.end && (
        <button class="outlined held" data-testid="follow" onClick={follow}>
          Held at tick {formatCount(held.tick)} · Show newest
        </button>
      )}
      <div
        class="scroller"
        ref={scroller}
        tabIndex={0}
        role="group"
        aria-label="Events"
        onScroll={onScroll}
        onKeyDown={onKeyDown}
      >
        <ul class="log" data-testid="events">
          {lines}
        </ul>
        {events.length === 0 && (
          <Empty title="No events to show">
            <p>Turn on more kinds of event above, or change the filter.</p>
          </Empty>
        )}
        {stoppedAt !== undefined && (
          <p class="more quiet">
            Read back to tick {formatCount(stoppedAt)}.{' '}
            {limit < LONGEST_PAGE ? (
              <button class="link" data-testid="older" onClick={showOlder}>
                Show older
              </button>
            ) : (
              'Select one board or narrow the filter to reach further.'
            )}
          </p>
        )}
      </div>
    </div>
  );
}

interface LineProps {
  readonly session: Session;
  readonly moment: MomentView;
  readonly event: TraceEvent;
  readonly opensTick: boolean;
  readonly withOwner: boolean;
}

function EventLine({ session, moment, event, opensTick, withOwner }: LineProps): JSX.Element {
  const saysWhose = event.type === 'added' || event.type === 'removed';
  const owner = withOwner && !saysWhose ? ownerOf(event, moment) : undefined;
  return (
    <li
      data-testid="event"
      data-type={event.type}
      class={`${opensTick ? 'opens' : ''} ${isTrouble(event) ? 'trouble' : ''}`}
    >
      <span class="when">{opensTick && formatCount(event.tick)}</span>
      <span>
        {owner && (
          <button
            class="link owner"
            tabIndex={-1}
            onMouseDown={() => session.selection.select(owner)}
            onClick={() => session.selection.select(owner)}
          >
            {owner.name}
          </button>
        )}
        <Sentence phrases={phrasesOf(event, moment)} />
      </span>
      <button
        class="link ask"
        tabIndex={-1}
        data-testid="ask"
        title="Show what led to this event"
        onClick={() => session.inquiry.explain(event.id)}
      >
        Why
      </button>
    </li>
  );
}
