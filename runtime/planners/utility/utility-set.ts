import { madeHere } from '../../agents/action-sites.ts';
import type { Action, AnyAction } from '../../agents/action.ts';
import { checkAmount, checkChoice, checkOptions } from '../../values/checks.ts';
import { Decider } from '../decider.ts';
import { checkFiniteAmount, checkList, checkName } from '../part-checks.ts';
import { Chooser } from './chooser.ts';
import { Option, type UtilityOption } from './options.ts';
import { Scorer } from './scorer.ts';

export interface UtilitySettings {
  /** `best`, the default, or `weighted`: a seeded pick in proportion to the scores. */
  readonly pick?: 'best' | 'weighted';
  /** The running option's score counts `1 + commitment` times. 0.25 by default. */
  readonly commitment?: number;
  /** Seconds between decisions while an action runs. 0.2 by default; 0 is every turn. */
  readonly interval?: number;
}

/**
 * Runs the option with the best score, and changes to another when that scores better. It ends as
 * the chosen action does, and fails if no option can run.
 */
export function utilitySet(
  name: string,
  options: readonly UtilityOption[],
  settings: UtilitySettings = {},
): AnyAction {
  const owner = `utility set "${checkName(name, 'A utility set')}"`;
  checkOptions(settings, `The ${owner}`, ['pick', 'commitment', 'interval']);
  const { pick = 'best', commitment = 0.25, interval = 0.2 } = settings;
  checkChoice(pick, `The pick of ${owner}`, ['best', 'weighted']);
  checkFiniteAmount(commitment, `The commitment of ${owner}`);
  checkAmount(interval, `The interval of ${owner}`);

  let factorCount = 0;
  const checked = checkList(options, `The options of ${owner}`, 1).map((given, place) => {
    const option = new Option(given, place, factorCount, owner);
    factorCount += option.factors.length;
    return option;
  });
  const scorer = new Scorer(name, checked, { pick, commitment, interval });

  return madeHere<Action<Chooser>>({
    name,
    createState: (agent, previous) => Decider.take(Chooser, scorer, agent, previous),
    tick: (_agent, chooser, delta) => chooser.tick(delta),
    stop: (_agent, chooser) => chooser.release(),
  });
}
