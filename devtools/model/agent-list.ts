import { computed, type ReadonlySignal } from '@preact/signals';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import type { BoardInfo } from '../../runtime/protocol/world-view.ts';
import type { Condition } from '../../runtime/query/condition.ts';
import type { Game } from './game.ts';
import { groupBy } from './group-by.ts';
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

const collator = new Intl.Collator('en', { numeric: true });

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

    const sorted = computed(() => {
      if (order.value === undefined) return roster.value;
      const { column, descending } = order.value;
      if (column === 'Agent') return sortBy(roster.value, (agent) => agent.name, descending);
      if (column === 'Kind') return sortBy(roster.value, (agent) => agent.kind, descending);
      const now = moment.value;
      if (now === undefined) return [];
      if (column === 'Doing') return sortBy(now.agents, (agent) => now.doingOf(agent), descending);
      if (column === 'Thought')
        return sortBy(now.agents, (agent) => waitOf(now, agent), descending);
      const name = column.slice('key:'.length);
      // An order that no column shows could not be understood, or undone.
      if (!this.columns.shown.value.includes(name)) return roster.value;
      return sortBy(now.agents, (agent) => sortValueOf(now, findKey(now, agent, name)), descending);
    });

    this.agents = computed(() => {
      const { words, condition } = this.question.value;
      const serials = sorted.value.map((agent) => agent.serial);
      const now = (words ?? condition) && moment.value;
      if (now === undefined) return serials;
      return serials.filter((serial) => {
        const agent = now.board(serial)!;
        return words ? words(searchTextOf(now, agent)) : condition!.test(now, agent);
      });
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
  return (
    before.length === after.length &&
    before.every(({ serial, name }, at) => serial === after[at].serial && name === after[at].name)
  );
}

/** Sorts only the distinct cells, which in a live column are few. Blank cells come last. */
function sortBy(
  agents: readonly BoardInfo[],
  cellOf: (agent: BoardInfo) => Cell,
  descending: boolean,
): BoardInfo[] {
  const groups = groupBy(agents, cellOf);
  const cells = [...groups.keys()].filter((cell) => cell !== undefined);
  cells.sort((a, b) => compare(a, b) * (descending ? -1 : 1));
  return [...cells, undefined].flatMap((cell) => groups.get(cell) ?? []);
}

/** Kinds may give one key different types: numbers then come before text. */
function compare(a: string | number, b: string | number): number {
  if (typeof a === 'number') return typeof b === 'number' ? a - b : -1;
  return typeof b === 'number' ? 1 : collator.compare(a, b);
}
