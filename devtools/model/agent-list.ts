import { computed, type ReadonlySignal } from '@preact/signals';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import type { BoardInfo } from '../../runtime/protocol/world-view.ts';
import { groupBy } from './group-by.ts';
import { textFilter } from './text-filter.ts';

export type AgentColumn = 'Agent' | 'Kind' | 'Doing' | 'Thought';

export interface AgentOrder {
  readonly column: AgentColumn;
  readonly descending: boolean;
}

type Cell = string | number | undefined;

const collator = new Intl.Collator('en', { numeric: true });

/** The agents and shared boards that match the search, in the order asked for. */
export class AgentList {
  /** Serials, so that only the rows in view need be looked up. */
  readonly agents: ReadonlySignal<readonly number[]>;
  readonly shared: ReadonlySignal<readonly BoardInfo[]>;

  constructor(
    moment: ReadonlySignal<MomentView | undefined>,
    search: ReadonlySignal<string>,
    order: ReadonlySignal<AgentOrder | undefined>,
  ) {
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
      const cellOf = (agent: BoardInfo): Cell =>
        column === 'Doing' ? now.doingOf(agent) : waitOf(now, agent);
      return sortBy(now.agents, cellOf, descending);
    });

    const filter = computed(() => textFilter(search.value));
    this.agents = computed(() => {
      const matches = filter.value;
      const serials = sorted.value.map((agent) => agent.serial);
      const now = matches && moment.value;
      if (matches === undefined || now === undefined) return serials;
      return serials.filter((serial) => {
        const agent = now.board(serial)!;
        return matches(`${agent.name} ${agent.kind} ${now.doingOf(agent) ?? ''} #${agent.entity}`);
      });
    });
    this.shared = computed(() =>
      (moment.value?.shared ?? []).filter(({ name }) => filter.value?.(`${name} shared`) ?? true),
    );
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
  cells.sort((a, b) => collator.compare(String(a), String(b)) * (descending ? -1 : 1));
  return [...cells, undefined].flatMap((cell) => groups.get(cell) ?? []);
}
