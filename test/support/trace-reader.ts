import { History } from '../../runtime/history/history.ts';
import { Link, type GameSource, type LinkMessage } from '../../runtime/protocol/link.ts';

/** A reader as the panel is one: a link, a history, and credit that the test grants. */
export function readTrace(
  source: GameSource,
  credit = Number.MAX_SAFE_INTEGER,
  history = new History(),
) {
  const link = new Link(source);
  const messages: LinkMessage[] = [];
  link.start((message) => {
    messages.push(message);
    if (message.type === 'batch') history.append(message.segment, message.words);
    if (message.type === 'welcome' && credit > 0) link.send({ type: 'credit', bytes: credit });
  });
  const last = <Type extends LinkMessage['type']>(type: Type) =>
    messages.findLast((message) => message.type === type) as Extract<LinkMessage, { type: Type }>;
  return { history, link, messages, last };
}
