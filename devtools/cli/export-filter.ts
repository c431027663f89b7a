import type { Segment } from '../../runtime/history/segment.ts';
import { infoOf } from '../../runtime/history/stored-board.ts';
import { suggest } from '../../runtime/values/nearest-name.ts';
import type { Row } from './export-rows.ts';

export interface FilterOptions {
  readonly all?: boolean;
  readonly agent?: readonly string[];
  readonly key?: readonly string[];
  readonly from?: number;
  readonly to?: number;
}

const CHANGES: readonly Row['event'][] = ['initial', 'write', 'clear'];

/** The test for the rows that were asked for. A typo throws, rather than give an empty export. */
export function filterOf(
  options: FilterOptions,
  segments: readonly Segment[],
): (row: Row) => boolean {
  const { all, agent: agents, key: keys, from = 0, to = Infinity } = options;
  if (from > to) throw new Error(`--from ${from} is after --to ${to}.`);
  const [first, last] = [segments[0].firstTick, segments.at(-1)!.lastTick];
  if (from > last || to < first) {
    throw new Error(`This recording holds ticks ${first} to ${last}, and none of those asked for.`);
  }
  if (agents ?? keys) checkNames(options, segments);
  return (row) =>
    (all === true || CHANGES.includes(row.event)) &&
    row.tick >= from &&
    row.tick <= to &&
    (keys?.some((key) => key === row.key) ?? true) &&
    (agents?.some((agent) => namesOf(row.board, row.entity).includes(agent)) ?? true);
}

function namesOf(name: string | undefined, entity: number | undefined): string[] {
  const ids = entity === undefined ? [] : [`${entity}`, `#${entity}`];
  return name === undefined ? ids : [name, ...ids];
}

function checkNames(options: FilterOptions, segments: readonly Segment[]): void {
  const known = { agent: new Set<string>(), key: new Set<string>() };
  for (const segment of segments) {
    for (const form of segment.forms) {
      const { role, name, entity, scope, keys } = infoOf(segment, form);
      for (const key of keys) known.key.add([...scope, key.name].join('.'));
      if (role === 'variable') continue;
      for (const one of namesOf(name, role === 'agent' ? entity : undefined)) known.agent.add(one);
    }
  }
  for (const what of ['agent', 'key'] as const) {
    const stranger = options[what]?.find((name) => !known[what].has(name));
    if (stranger === undefined) continue;
    const advice = suggest(stranger, [...known[what]]);
    throw new Error(`This recording has no ${what} "${stranger}".${advice}`);
  }
}
