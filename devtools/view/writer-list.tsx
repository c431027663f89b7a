import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { writersOf, type KeyWriter } from '../../runtime/history/key-events.ts';
import type { KeyMark } from '../../runtime/protocol/messages.ts';
import { countOf } from '../model/format-amount.ts';
import type { Session } from '../model/session.ts';
import { writerPhrases } from '../model/step-text.ts';
import { joinByLine } from '../model/writer-lines.ts';
import { Sentence } from './sentence.tsx';
import { SourceLink, useSourceFinder } from './source-link.tsx';
import { useTask } from './use-task.ts';

/** Everyone who wrote a key in the history that is held, and the switch that captures stacks. */
export function WriterList({ session, mark }: { session: Session; mark: KeyMark }): JSX.Element {
  const { game, inquiry } = session;
  const { history, latest } = game.trace;
  const finder = useSourceFinder();
  const job = useTask(() => writersOf(history.segments, mark.board, mark.key), [latest.value]);
  const counted = job.result.value;
  const [writers, setWriters] = useState<KeyWriter[]>();
  useEffect(() => {
    let isWanted = true;
    if (counted) void joinByLine(counted, finder).then((rows) => isWanted && setWriters(rows));
    return () => void (isWanted = false);
  }, [counted]);

  const isCapturing = game.hasMark('capturing', mark);
  const canCapture = game.isChangeable && latest.value?.board(mark.board) !== undefined;
  const hasLines = writers?.some(({ captured }) => captured);
  const needsLines = !hasLines && writers?.some(({ writer }) => writer.kind === 'game');
  return (
    <section data-testid="writers">
      <header>
        <h3>
          Writers of <code>{mark.key}</code>
        </h3>
        {canCapture && (
          <button
            class={`outlined ${needsLines && !isCapturing ? 'primary' : ''}`}
            data-testid="why-capture"
            title="Record the file and line of each write to this key on this board"
            aria-pressed={isCapturing}
            onClick={() => game.send({ type: 'capture', ...mark, on: !isCapturing })}
          >
            {isCapturing ? 'Capturing stacks' : 'Capture stacks'}
          </button>
        )}
      </header>
      {canCapture && (isCapturing ? !hasLines : needsLines) && (
        <p class="quiet">
          {isCapturing
            ? 'The next write will show its file and line.'
            : 'Game code writes this key. Capture stacks to get the file and line of each write.'}
        </p>
      )}
      {writers?.length === 0 && <p class="quiet">Nothing wrote it in the ticks that are held.</p>}
      <ul class="rows">
        {writers?.map(({ writer, stack, captured, writes, changes, last }) => (
          <li data-testid="key-writer" data-captured={captured}>
            <span class="facts">
              <span class="who">
                <Sentence phrases={writerPhrases(writer)} />
              </span>
              {writer.kind !== 'debugger' && <SourceLink stack={stack} />}
              {hasLines && !captured && <span>not captured</span>}
            </span>
            <button class="link" title="Go to its last write" onClick={() => inquiry.follow(last)}>
              {countOf(writes, 'write')}, {countOf(changes, 'change')}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
