import type { Finding } from './finding.ts';

/** The same finding on any number of agents, or on one shared board. */
export interface FindingGroup extends Pick<
  Finding,
  'id' | 'kind' | 'key' | 'about' | 'message' | 'from' | 'to' | 'count' | 'ongoing'
> {
  /** How many different boards have it. */
  readonly boards: number;
  /** Earliest first. The group has the message of the first. */
  readonly findings: readonly Finding[];
}

/** One row for each symptom, however many agents show it. The earliest comes first. */
export function groupFindings(findings: readonly Finding[]): FindingGroup[] {
  const groups = new Map<string, Finding[]>();
  for (const finding of findings.toSorted((one, other) => one.from - other.from)) {
    const { kind, key, about, entity, serial } = finding;
    const id = JSON.stringify([kind, key, about, entity === undefined ? serial : 'agents']);
    if (!groups.has(id)) groups.set(id, []);
    groups.get(id)!.push(finding);
  }
  return Array.from(groups, ([id, members]) => {
    const [{ kind, key, about, message, from }] = members;
    return {
      id,
      kind,
      key,
      about,
      message,
      from,
      to: members.reduce((last, { to }) => Math.max(last, to), from),
      count: members.reduce((sum, { count }) => sum + count, 0),
      ongoing: members.some(({ ongoing }) => ongoing),
      boards: new Set(members.map(({ serial }) => serial)).size,
      findings: members,
    };
  });
}
