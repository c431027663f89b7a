import type { History } from '../../runtime/history/history.ts';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import type { EventId } from '../../runtime/history/trace-event.ts';
import { whyOf, type Why } from '../../runtime/history/why.ts';
import type { BoardInfo } from '../../runtime/protocol/world-view.ts';
import { ownerOf } from './event-query.ts';
import { keyName, valuePhrase, writerText } from './event-text.ts';
import { name, type Phrase } from './phrase.ts';
import { formatCount } from './format-amount.ts';
import { joinChains } from './join-chains.ts';
import { lastEndOf } from './just-before.ts';
import type { Asked } from './session.ts';

export type Question = Asked | { readonly event: EventId };

/** All that the Why tab says. */
export interface Answer {
  readonly moment: MomentView;
  readonly title: readonly Phrase[];
  /** The agent or the shared board. */
  readonly owner?: BoardInfo;
  /** The key in question. */
  readonly subject?: { readonly board: BoardInfo; readonly key: string };
  readonly why?: Why;
  /** What is known, where there is no chain. */
  readonly lack?: string;
}

export function answerOf(history: History, moment: MomentView, question: Question): Answer {
  if ('event' in question) return eventAnswer(history, moment, question.event);
  const board = moment.board(question.serial);
  if (board === undefined) {
    const lack = `This board does not exist at tick ${formatCount(moment.tick)}.`;
    return { moment, title: ['Nothing to explain'], lack };
  }
  const owner = board.role === 'variable' ? moment.board(board.owner) : board;
  const told =
    question.key === undefined
      ? doingAnswer(history, moment, board)
      : valueAnswer(history, moment, board, question.key);
  return { moment, owner, ...told };
}

type Told = Omit<Answer, 'moment'>;

function chainOf(history: History, id: EventId | undefined): Why | undefined {
  const why = id === undefined ? undefined : whyOf(history.segments, id);
  return why && joinChains(why);
}

function eventAnswer(history: History, moment: MomentView, id: EventId): Answer {
  const why = chainOf(history, id);
  const event = why?.steps.find(({ role }) => role === 'subject')?.event;
  if (event === undefined) {
    return { moment, title: ['Why did this happen?'], lack: 'That event is no longer held.' };
  }
  // The playhead may be at a time when the board had not yet come, or had gone.
  const then = history.after(id)!;
  const owner = ownerOf(event, then);
  const title =
    event.type === 'action-started'
      ? ['Why did ', name(event.board.name), ' start ', name(event.action), '?']
      : ['Why did this happen', ...(owner ? [' to ', name(owner.name)] : []), '?'];
  const subject = 'key' in event ? { board: event.board, key: event.key.name } : undefined;
  // An entity's name may be recorded only as the tick ends.
  return { moment: history.at(event.tick) ?? then, title, owner, subject, why };
}

function doingAnswer(history: History, moment: MomentView, board: BoardInfo): Told {
  if (board.role !== 'agent') {
    return { title: [name(board.name)], lack: 'Pick one of its values to see what led to it.' };
  }
  const doing = moment.doingOf(board);
  if (doing === undefined) {
    const why = chainOf(history, lastEndOf(moment, board)?.id);
    const lack = 'No action runs, and setDoing names none. Pick a value to see what led to it.';
    return { title: ['Why is ', name(board.name), ' doing nothing?'], why, lack };
  }
  return {
    title: ['Why is ', name(board.name), ' doing ', name(doing), '?'],
    why: chainOf(history, moment.startOfDoing(board)),
    lack: `It began before the part of the run that is held.`,
  };
}

function valueAnswer(history: History, moment: MomentView, board: BoardInfo, key: string): Told {
  const slot = board.keys.findIndex(({ name }) => name === key);
  if (slot < 0) {
    return { title: ['Nothing to explain'], lack: `${board.name} has no key "${key}" here.` };
  }
  const info = board.keys[slot];
  const { value, writer, changedAt } = moment.stateOf(board, slot);
  const { name: whose } = moment.board(board.owner) ?? board;
  const lack =
    writer === undefined || changedAt === undefined
      ? `No write has changed it${value === undefined ? '' : ' since recording began'}.`
      : `It was last changed by ${writerText(writer)} at tick ${formatCount(changedAt)}. ` +
        'What led to that is no longer held.';
  return {
    title: [
      'Why is ',
      name(whose),
      '’s ',
      keyName(info),
      ' ',
      valuePhrase(info, value, moment),
      '?',
    ],
    subject: { board, key },
    why: chainOf(history, moment.lastChangeOf(board, slot)),
    lack,
  };
}
