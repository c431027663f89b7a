import { FINDING_KINDS } from '../history/findings/finding.ts';
import type { FindingRules } from '../protocol/descriptions.ts';
import { compileCondition } from '../query/condition.ts';
import { checkOptions } from '../values/checks.ts';
import { describe, messageOf } from '../values/describe.ts';
import { suggest } from '../values/nearest-name.ts';

/** A game's say in what counts as a finding. It is recorded, so it holds in saved files too. */
export interface FindingOptions {
  /** The game's own kinds, each a condition: `{ starving: 'hunger > 0.95' }`. */
  readonly custom?: Readonly<Record<string, string>>;
  /** Kinds to keep quiet about: altogether, or for one key. */
  readonly mute?: readonly (string | { readonly kind: string; readonly key?: string })[];
}

/** Checks the options, and puts them in the form that the trace holds. */
export function rulesOf(options: FindingOptions): FindingRules {
  checkOptions(options, 'findings', ['custom', 'mute']);
  const custom = Object.entries(options.custom ?? {}).map(([kind, when]) => {
    try {
      return { kind, when: compileCondition(when).text };
    } catch (cause) {
      throw new Error(`The condition of the finding "${kind}" is not valid. ${messageOf(cause)}`, {
        cause,
      });
    }
  });
  const kinds = [...FINDING_KINDS, ...custom.map(({ kind }) => kind)];
  const muted = [options.mute ?? []].flat().map((one) => {
    const { kind, key } = typeof one === 'string' ? { kind: one, key: undefined } : one;
    if (typeof kind !== 'string' || (key !== undefined && typeof key !== 'string')) {
      throw new TypeError(`mute takes kinds of finding, or { kind, key }, not ${describe(one)}.`);
    }
    if (!kinds.includes(kind)) {
      throw new Error(`There is no kind of finding "${kind}" to mute.${suggest(kind, kinds)}`);
    }
    if (typeof one !== 'string') checkOptions(one, 'mute', ['kind', 'key']);
    return { kind, key };
  });
  return { custom, muted };
}
