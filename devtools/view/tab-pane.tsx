import type { FunctionComponent, JSX } from 'preact';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import type { TabName } from '../model/preferences.ts';
import type { Session } from '../model/session.ts';
import { BoardPane } from './board-pane.tsx';
import { DecisionTab } from './decisions/decision-tab.tsx';
import { DeclaredTab } from './declared-tab.tsx';
import { Empty } from './empty.tsx';
import { EventsTab } from './events-tab.tsx';
import { FindingsCount, FindingsTab } from './findings-tab.tsx';
import { Guard } from './guard.tsx';
import { Icon } from './icon.tsx';
import { MapTab } from './map-tab.tsx';
import { SensesTab } from './senses-tab.tsx';
import { SensorsTab } from './sensors-tab.tsx';
import { WhyTab } from './why-tab.tsx';

const TABS: Record<TabName, FunctionComponent<{ session: Session; moment: MomentView }>> = {
  Board: BoardPane,
  Why: WhyTab,
  Decision: DecisionTab,
  Findings: FindingsTab,
  Events: EventsTab,
  Sensors: SensorsTab,
  Senses: SensesTab,
  Map: MapTab,
  Declared: DeclaredTab,
};

/** Only the open tab is rendered, so the others cost nothing. */
export function TabPane({
  session,
  withBoard,
}: {
  session: Session;
  withBoard: boolean;
}): JSX.Element {
  const { tab, isMaximised } = session.preferences;
  const moment = session.moment.value;
  const names = (Object.keys(TABS) as TabName[]).filter((name) => withBoard || name !== 'Board');
  const open = names.includes(tab.value) ? tab.value : names[0];
  const Tab = TABS[open];

  const onKeyDown = (event: KeyboardEvent): void => {
    const at = names.indexOf(open);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const index = (to + names.length) % names.length;
    tab.value = names[index];
    ((event.currentTarget as Element).children[index] as HTMLElement).focus();
  };

  return (
    <div class="pane tabs">
      <div role="tablist" class="heading" aria-label="Views" onKeyDown={onKeyDown}>
        {names.map((name) => (
          <button
            key={name}
            role="tab"
            id={`tab-${name}`}
            data-testid={`tab-${name.toLowerCase()}`}
            aria-selected={name === open}
            aria-controls="tab-panel"
            tabIndex={name === open ? 0 : -1}
            onClick={() => (tab.value = name)}
          >
            {name}
            {name === 'Findings' && <FindingsCount session={session} />}
          </button>
        ))}
      </div>
      <button
        class="maximise"
        data-testid="maximise"
        aria-label="Maximise the tabs"
        aria-pressed={isMaximised.value}
        title={
          isMaximised.value ? 'Bring back the agents and the board (F)' : 'Maximise the tabs (F)'
        }
        onClick={() => (isMaximised.value = !isMaximised.value)}
      >
        <Icon name={isMaximised.value ? 'restore' : 'maximise'} />
      </button>
      <div role="tabpanel" id="tab-panel" aria-labelledby={`tab-${open}`}>
        <Guard key={open} subject={session}>
          {moment ? (
            <Tab session={session} moment={moment} />
          ) : (
            <Empty title="Nothing has arrived yet">
              <p>The game's trace appears here as it comes in.</p>
            </Empty>
          )}
        </Guard>
      </div>
    </div>
  );
}
