import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Session } from '../model/session.ts';
import { AgentPane } from './agent-pane.tsx';
import { BoardPane } from './board-pane.tsx';
import { Splitter } from './splitter.tsx';
import { TabPane } from './tab-pane.tsx';

/** Three panes side by side, three on top of each other, or two with the board as a tab. */
type Arrangement = 'columns' | 'rows' | 'tabs';

/** The share of the room that the list and the tabs take at first. */
const SHARES: Record<Arrangement, { list: number; tabs: number }> = {
  columns: { list: 0.21, tabs: 0.34 },
  rows: { list: 0.25, tabs: 0.34 },
  tabs: { list: 0.3, tabs: 0 },
};

function arrange({ clientWidth, clientHeight }: Element): Arrangement {
  if (clientWidth >= 1040) return 'columns';
  return clientHeight >= 500 ? 'rows' : 'tabs';
}

export function Workspace({ session }: { session: Session }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const [arrangement, setArrangement] = useState<Arrangement>('columns');
  const [shares, setShares] = useState(SHARES);
  useLayoutEffect(() => {
    const panel = element.current!.closest('.panel')!;
    const observer = new ResizeObserver(() => {
      if (panel.clientWidth > 0) setArrangement(arrange(panel));
    });
    observer.observe(panel);
    return () => observer.disconnect();
  }, []);

  const { list, tabs } = shares[arrangement];
  const resize = (change: { list: number } | { tabs: number }): void =>
    setShares({ ...shares, [arrangement]: { list, tabs, ...change } });
  const stacked = arrangement === 'rows';
  return (
    <div
      ref={element}
      class={`workspace in-${arrangement}`}
      style={{ '--list': `${list * 100}%`, '--tabs': `${tabs * 100}%` }}
    >
      <AgentPane session={session} />
      <Splitter
        label="Resize the agent list"
        stacked={stacked}
        at={list}
        within={[0.1, 0.85 - tabs]}
        onMove={(at) => resize({ list: at })}
      />
      {arrangement !== 'tabs' && (
        <>
          <BoardPane session={session} />
          <Splitter
            label="Resize the tabs"
            stacked={stacked}
            at={1 - tabs}
            within={[list + 0.15, 0.9]}
            onMove={(at) => resize({ tabs: 1 - at })}
          />
        </>
      )}
      <TabPane session={session} withBoard={arrangement === 'tabs'} />
    </div>
  );
}
