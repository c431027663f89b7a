import { nearMiss } from '../../values/nearest-name.ts';
import type { Watchable } from './options.ts';
import { Path, type Link, type Place } from './place.ts';

/** A property that a thing lacks, and the one of nearly that name which it has. */
export interface Misspelling {
  readonly given: string;
  readonly meant: string;
}

/** A property that is missing may come later, but one that is nearly there is most likely misspelt. */
export function misspellingIn(place: Place, thing: Watchable): Misspelling | undefined {
  const link = lastLinkOf(place, thing);
  if (typeof link?.key !== 'string' || link.key in link.holder) return undefined;
  const meant = nearMiss(link.key, Object.keys(link.holder), link.key.length / 3);
  return meant === undefined ? undefined : { given: link.key, meant };
}

function lastLinkOf(place: Place, thing: Watchable): Link | undefined {
  try {
    return place instanceof Path ? place.links(thing).at(-1) : undefined;
  } catch {
    // A getter on the way threw, which reading the field reports.
    return undefined;
  }
}
