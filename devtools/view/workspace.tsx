import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Session } from '../model/session.ts';
import { AgentPane } from './agent-pane.tsx';
import { BoardPane } from './board-pane.tsx';
import { Splitter } from './splitter.tsx';
import { TabPane } from './tab-pane.tsx';
import { TimelinePane } from './timeline-pane.tsx';

/** Three panes side by side, three on top of each other, or two with the board as a tab. */
type Arrangement = 'columns' | 'rows' | 'tabs';

interface Shares {
  readonly list: number;
  readonly tabs: number;
  readonly timeline: number;
}

/** The share of the room that each part takes at first. */
const SHARES: Record<Arrangement, Shares> = {
  columns: { list: 0.21, tabs: 0.32, timeline: 0.4 },
  rows: { list: 0.28, tabs: 0.35, timeline: 0.22 },
  tabs: { list: 0.3, tabs: 0, timeline: 0.45 },
};

/** Under this height, the timeline's lanes are hidden until they are asked for. */
const ROOM_FOR_LANES: Record<Arrangement, number> = { columns: 420, rows: 700, tabs: 420 };

function arrange({ clientWidth, clientHeight }: Element): Arrangement {
  if (clientWidth >= 1180) return 'columns';
  return clientHeight >= 500 ? 'rows' : 'tabs';
}

export function Workspace({ session }: { session: Session }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const [arrangement, setArrangement] = useState<Arrangement>('columns');
  const [shares, setShares] = useState(SHARES);
  const [isTall, setTall] = useState(true);
  const [wantsLanes, setWantsLanes] = useState<boolean>();
  useLayoutEffect(() => {
    const panel = element.current!.closest('.panel')!;
    const observer = new ResizeObserver(() => {
      if (panel.clientWidth === 0) return;
      const fitting = arrange(panel);
      setArrangement(fitting);
      setTall(panel.clientHeight >= ROOM_FOR_LANES[fitting]);
    });
    observer.observe(panel);
    return () => observer.disconnect();
  }, []);
  // A search shows its answer in the agent list, so that has to come back.
  const { search, isMaximised: wantsRoom } = session.preferences;
  useLayoutEffect(
    () => void (wantsRoom.value = false),
    [search.value, session.search.current.value],
  );

  const { list, tabs, timeline } = shares[arrangement];
  const resize = (change: Partial<Shares>): void =>
    setShares({ ...shares, [arrangement]: { list, tabs, timeline, ...change } });
  const stacked = arrangement === 'rows';
  const isMaximised = wantsRoom.value;
  const hasLanes = wantsLanes ?? (isTall && !isMaximised);
  const hasBoardPane = arrangement !== 'tabs' && !isMaximised;
  return (
    <div
      ref={element}
      class={isTall ? 'stage' : 'stage low'}
      style={{ '--timeline': `${timeline * 100}%` }}
    >
      <div
        class={`workspace ${isMaximised ? 'maximised' : `in-${arrangement}`}`}
        style={{ '--list': `${list * 100}%`, '--tabs': `${tabs * 100}%` }}
      >
        {!isMaximised && (
          <>
            <AgentPane session={session} />
            <Splitter
              label="Resize the agent list"
              stacked={stacked}
              at={list}
              within={[0.1, 0.85 - tabs]}
              onMove={(at) => resize({ list: at })}
            />
          </>
        )}
        {hasBoardPane && (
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
      {hasLanes && (
        <Splitter
          label="Resize the timeline"
          stacked
          at={1 - timeline}
          within={[0.15, 0.9]}
          onMove={(at) => resize({ timeline: 1 - at })}
        />
      )}
      <TimelinePane session={session} isOpen={hasLanes} onToggle={() => setWantsLanes(!hasLanes)} />
    </div>
  );
}
