import type { MomentView } from '../../runtime/history/moment-view.ts';
import type { TraceEvent } from '../../runtime/history/trace-event.ts';
import type { BoardInfo } from '../../runtime/protocol/world-view.ts';
import { EventFeed } from './event-feed.ts';
import { phrasesOf, plainText } from './event-text.ts';
import { topicOf, type EventTopic } from './event-topic.ts';
import { textFilter } from './text-filter.ts';

/** Which events the log shows. */
export interface EventQuery {
  /** A board, or `undefined` for the whole game. */
  readonly serial: number | undefined;
  readonly hidden: readonly EventTopic[];
  readonly search: string;
}

/** The search is matched against the words on screen. */
export function feedOf({ serial, hidden, search }: EventQuery, limit: number): EventFeed {
  const matches = textFilter(search);
  return new EventFeed(
    serial,
    (event, moment) => {
      if (hidden.includes(topicOf(event))) return false;
      if (matches === undefined) return true;
      const owner = serial === undefined ? ownerOf(event, moment)?.name : '';
      return matches(`${owner ?? ''} ${plainText(phrasesOf(event, moment))}`);
    },
    limit,
  );
}

/** The agent or shared board that an event is about. For a variable, that is its agent. */
export function ownerOf({ board }: TraceEvent, moment: MomentView): BoardInfo | undefined {
  return board?.role === 'variable' ? moment.board(board.owner) : board;
}
