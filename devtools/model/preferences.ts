import { signal, type Signal } from '@preact/signals';
import type { AgentOrder } from './agent-list.ts';
import type { EventTopic } from './event-topic.ts';

export type TabName =
  'Board' | 'Why' | 'Decision' | 'Findings' | 'Events' | 'Sensors' | 'Senses' | 'Map' | 'Declared';

/** How the user has set the panel up. It carries over from game to game. */
export class Preferences {
  readonly search: Signal<string> = signal('');
  readonly order: Signal<AgentOrder | undefined> = signal();
  /** Where the board has a pane of its own, `Board` stands for the first tab, which is Why. */
  readonly tab: Signal<TabName> = signal<TabName>('Board');
  /** Whether the tabs have the room of the agent list and the board too. */
  readonly isMaximised: Signal<boolean> = signal(false);
  /** The task, option or step that the Decision tab explains. */
  readonly askedCandidate: Signal<string | undefined> = signal();
  /** Whether Events and Sensors cover the whole game even though a board is selected. */
  readonly wholeGame: Signal<boolean> = signal(false);
  readonly eventSearch: Signal<string> = signal('');
  readonly hiddenTopics: Signal<readonly EventTopic[]> = signal<EventTopic[]>(['Unchanged']);
}
