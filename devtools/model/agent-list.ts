import { computed, type ReadonlySignal } from '@preact/signals';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import type { BoardInfo } from '../../runtime/protocol/world-view.ts';
import type { Condition } from '../../runtime/query/condition.ts';
import { ColumnSorter } from './column-sorter.ts';
import type { Game } from './game.ts';
import { findKey, KeyColumns, sortValueOf, type Cell } from './key-columns.ts';
import { searchTextOf, Questions, type Question } from './questions.ts';
import type { Memory } from './memory.ts';

/** A column that is always there, or that of the key with this dotted name. */
export type AgentColumn = 'Agent' | 'Kind' | 'Doing' | 'Thought' | `key:${string}`;

export interface AgentOrder {
  readonly column: AgentColumn;
  readonly descending: boolean;
}

interface ListPreferences {
  readonly search: ReadonlySignal<string>;
  readonly order: ReadonlySignal<AgentOrder | undefined>;
}

/** The agents and shared boards that match the words or the condition, in the order asked for. */
export class AgentList {
  /** Serials, so that only the rows in view need be looked up. */
  readonly agents: ReadonlySignal<readonly number[]>;
  readonly shared: ReadonlySignal<readonly BoardInfo[]>;
  readonly questions: Questions;
  /** What the text in the box asks for. */
  readonly question: ReadonlySignal<Question>;
  /** The filter, if it is a condition. */
  readonly condition: ReadonlySignal<Condition | undefined>;
  readonly columns: KeyColumns;

  constructor(
    game: Game,
    moment: ReadonlySignal<MomentView | undefined>,
    { search, order }: ListPreferences,
    memory: Memory,
  ) {
    this.questions = new Questions(game.trace);
    this.question = computed(() => this.questions.read(search.value));
    this.condition = computed(() => this.question.value.condition);
    this.columns = new KeyColumns(game, memory, this.condition, this.questions);

    // It stays the same array while nobody comes or goes, which spares sorting names each tick.
    let known: readonly BoardInfo[] = [];
    const roster = computed(() => {
      const agents = moment.value?.agents ?? [];
      if (!isSameRoster(known, agents)) known = agents;
      return known;
    });

    const column = computed(() => order.value?.column);
    // Names have one to themselves, so that a look at another column does not cost their order.
    const [byName, byOther] = [new ColumnSorter(), new ColumnSorter()];
    const sorter = computed(() => (column.value === 'Agent' ? byName : byOther));
    const cells = computed((): readonly Cell[] | undefined => {
      if (column.value === 'Agent') return roster.value.map((agent) => agent.name);
      if (column.value === 'Kind') return roster.value.map((agent) => agent.kind);
      const now = column.value && moment.value;
      if (now === undefined) return undefined;
      if (column.value === 'Doing') return now.agents.map((agent) => now.doingOf(agent));
      if (column.value === 'Thought') return now.agents.map((agent) => waitOf(now, agent));
      const name = column.value!.slice('key:'.length);
      // An order that no column shows could not be understood, or undone.
      if (!this.columns.shown.value.includes(name)) return undefined;
      return now.agents.map((agent) => sortValueOf(now, findKey(now, agent, name)));
    });
    const places = computed(() =>
      cells.value
        ? sorter.value.sort(cells.value, order.value!.descending)
        : [...roster.value.keys()],
    );

    // Apart from the order, and oldest first: that is how the agents lie in memory.
    const matches = computed(() => {
      const { words, condition } = this.question.value;
      const now = (words ?? condition) && moment.value;
      return now?.agents.map((agent) =>
        words ? words(searchTextOf(now, agent)) : condition!.test(now, agent),
      );
    });
    this.agents = computed(() => {
      const all = roster.value;
      const passed = matches.value;
      const kept = passed ? places.value.filter((place) => passed[place]) : places.value;
      return kept.map((place) => all[place].serial);
    });
    this.shared = computed(() => {
      const { words } = this.question.value;
      return (moment.value?.shared ?? []).filter(({ name }) => words?.(`${name} shared`) ?? true);
    });
  }
}

/** How many ticks ago an agent had its last turn: 0 if it thought on this one. */
export function waitOf(moment: MomentView, agent: BoardInfo): number | undefined {
  const tick = moment.thoughtAt(agent);
  return tick === undefined ? undefined : moment.tick - tick;
}

/** The order after a click on a column: up, then down, then oldest first again. */
export function nextOrder(
  order: AgentOrder | undefined,
  column: AgentColumn,
): AgentOrder | undefined {
  if (order?.column !== column) return { column, descending: false };
  return order.descending ? undefined : { column, descending: true };
}

function isSameRoster(before: readonly BoardInfo[], after: readonly BoardInfo[]): boolean {
  if (before === after) return true;
  return (
    before.length === after.length &&
    before.every(({ serial, name }, at) => serial === after[at].serial && name === after[at].name)
  );
}
