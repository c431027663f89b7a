import { MAX_POPULATION } from '../census.ts';
import type { VillageOptions } from '../create-village.ts';
import { BUGS, isBug } from '../world/bugs.ts';

export interface Settings extends VillageOptions {
  readonly panel: boolean;
  /** What was wrong with the address, for the page to show. */
  readonly complaints: readonly string[];
}

/** Reads `?seed`, `?population`, `?bug` and `?panel`. A bad value leaves its default in force. */
export function readSettings(search: string): Settings {
  const query = new URLSearchParams(search);
  const complaints: string[] = [];
  const whole = (name: string, least: number, most: number): number | undefined => {
    const text = query.get(name)?.trim();
    if (!text) return undefined;
    const value = Number(text.replace(/[,_\s](?=\d{3}(\D|$))/g, ''));
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    complaints.push(`?${name} is a whole number from ${least} to ${most}, not "${text}".`);
    return undefined;
  };
  const named = query.getAll('bug').flatMap((text) => text.toLowerCase().match(/[^,\s]+/g) ?? []);
  for (const name of named.filter((one) => !isBug(one))) {
    complaints.push(`?bug is one of ${Object.keys(BUGS).join(', ')}, not "${name}".`);
  }
  return {
    bugs: named.filter(isBug),
    seed: whole('seed', -(2 ** 31), 2 ** 31 - 1),
    population: whole('population', 0, MAX_POPULATION),
    panel: query.get('panel')?.trim().toLowerCase() !== 'off',
    complaints,
  };
}
