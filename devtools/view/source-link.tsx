import type { ReadonlySignal } from '@preact/signals';
import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext, useEffect, useMemo, useState } from 'preact/hooks';
import { HelperFrames } from '../model/helper-frames.ts';
import type { Session } from '../model/session.ts';
import { SourceFinder, type SourceLine } from '../model/source-finder.ts';
import { fileNameOf } from '../model/stack-frames.ts';
import type { FoundLine, SourceHost } from './source-host.ts';
import { SourcePeek } from './source-peek.tsx';

const Sources = createContext<{ host: SourceHost; finder: SourceFinder }>(undefined!);

interface ProviderProps {
  readonly host: SourceHost;
  readonly session: ReadonlySignal<Session | undefined>;
  readonly children: ComponentChildren;
}

/** Each run gets a finder of its own, since a reload may put other code at the same addresses. */
export function SourcesProvider({ host, session, children }: ProviderProps): JSX.Element {
  const game = session.value?.game;
  const sources = useMemo(() => {
    const helpers = new HelperFrames(() => game?.trace.history.segments.at(0)?.dictionary.sites);
    return { host, finder: new SourceFinder(host, () => game?.ended.peek() === false, helpers) };
  }, [game]);
  return <Sources.Provider value={sources}>{children}</Sources.Provider>;
}

export function useSourceFinder(): SourceFinder {
  return useContext(Sources).finder;
}

interface Props {
  readonly stack: string | undefined;
  /** Shown in place of the file and line, and as plain text where no line is known. */
  readonly children?: ComponentChildren;
}

/** The game's own line in a recorded stack, as `guard.ts:41`. A click shows that line. */
export function SourceLink({ stack, children }: Props): JSX.Element {
  const { host, finder } = useContext(Sources);
  const [found, setFound] = useState<{ stack: string; line: SourceLine }>();
  const [peeked, setPeeked] = useState<FoundLine>();
  useEffect(() => {
    let isWanted = true;
    if (stack) void finder.find(stack).then((line) => isWanted && setFound({ stack, line }));
    return () => void (isWanted = false);
  }, [stack, finder]);

  const line = found?.stack === stack ? found?.line : undefined;
  if (line === undefined || line.is === 'none') return <>{children}</>;
  if (line.is !== 'line') return children ? <>{children}</> : <Unmapped line={line} />;

  const { url, line: number } = line.source;
  const show = async (event: Event): Promise<void> => {
    event.stopPropagation();
    if (!(await host.open?.(line))) setPeeked(line);
  };
  return (
    <span class="source">
      <button
        class="link"
        data-testid="source"
        title={`${url}:${number}`}
        onClick={(event) => void show(event)}
      >
        {children ?? `${fileNameOf(url)}:${number}`}
      </button>
      {peeked && <SourcePeek line={peeked} onClose={() => setPeeked(undefined)} />}
    </span>
  );
}

function Unmapped({
  line,
}: {
  line: Extract<SourceLine, { is: 'file' | 'bundled' }>;
}): JSX.Element {
  const { url, line: number, column, name } = line.frame;
  const file = fileNameOf(url);
  const title =
    line.is === 'file'
      ? `${name ?? 'Code'} at ${url}:${number}:${column}. That is a place in the script as it ran.`
      : `The game and Boardsight are both in ${url}.`;
  return (
    <span
      class="source quiet"
      data-testid="unmapped"
      title={`${title} The source's line takes a source map and the running game.`}
    >
      {file} ({line.is === 'file' ? 'line not known' : 'not mapped'})
    </span>
  );
}
