import {
  vetoesOf,
  type ScoredFactor,
  type ScoredOption,
  type UtilityDecision,
} from '../../../runtime/protocol/decisions/utility.ts';
import { formatNumber } from '../../../runtime/protocol/format-value.ts';
import { formatSeconds } from '../format-amount.ts';
import { code, name } from '../phrase.ts';
import { inputText } from './decision-text.ts';
import { because, type Reason } from './reason.ts';

function factorReason(before: string, factor: ScoredFactor, after: string): Reason {
  const { key, shared } = factor;
  const asked = key === undefined ? ' The set asks that sensor itself.' : '';
  return {
    phrases: [before, code(factor.name), after + asked],
    reads: key === undefined ? undefined : { key, shared },
  };
}

function gives(factor: ScoredFactor): string {
  return ` was ${inputText(factor)}, which gives ${formatNumber(factor.value)}.`;
}

export function utilityGrounds({ factors, weight }: ScoredOption): Reason[] {
  if (factors.length === 0) return [because(`It always scores ${formatNumber(weight)}.`)];
  return factors.map((factor) => factorReason('', factor, gives(factor)));
}

export function utilityObstacles(
  option: ScoredOption,
  decision: UtilityDecision,
  time: number,
): Reason[] {
  const { standing, readyAt } = option;
  const wait = readyAt === Infinity ? 'for ever' : `for another ${formatSeconds(readyAt - time)}`;
  const cooling =
    readyAt > time
      ? because(`It is cooling down ${wait}.`)
      : because('It was cooling down at the last decision.');
  switch (standing) {
    case 'chosen':
      return [{ phrases: ['It was the last choice, and has ended.'], ended: option.action }];
    case 'cooling':
      return [cooling];
    case 'vetoed':
      return [...vetoReasons(option), ...(readyAt > 0 ? [cooling] : [])];
    case 'outscored':
      return decision.chosen ? lossReasons(option, decision.chosen) : [];
  }
}

function vetoReasons(option: ScoredOption): Reason[] {
  const vetoes = vetoesOf(option).map((factor) => {
    const isUnset = factor.input === undefined && factor.fallback === undefined;
    return factorReason(
      'Veto: ',
      factor,
      isUnset ? ' was unset, and has no fallback.' : gives(factor),
    );
  });
  return option.weight === 0 ? [because('Its weight is 0.'), ...vetoes] : vetoes;
}

function lossReasons(option: ScoredOption, winner: ScoredOption): Reason[] {
  const [own, best] = [option, winner].map(({ score }) => formatNumber(score));
  const reasons = [because(`It scores ${own}, against ${best} for `, name(winner.name), '.')];
  if (option.score >= winner.score) reasons.push(tieBreak(option, winner));
  const [weakest] = option.factors.toSorted((one, other) => {
    return one.value ** one.weight - other.value ** other.weight;
  });
  if (weakest?.value < 1)
    reasons.push(factorReason('Its weakest factor: ', weakest, gives(weakest)));
  if (option.weight < winner.total / option.luck) {
    reasons.push(
      because(`Its weight of ${formatNumber(option.weight)} is the most that it can score.`),
    );
  }
  return reasons;
}

/** What made a score win that is not the higher one. */
function tieBreak(option: ScoredOption, winner: ScoredOption): Reason {
  const [own, best] = [option, winner].map(({ total }) => formatNumber(total));
  if (option.luck !== winner.luck) {
    return because(`The pick is weighted, and the draw made those ${own} and ${best}.`);
  }
  return winner.bonus > 1
    ? because(name(winner.name), ` was running, so commitment raised its score to ${best}.`)
    : because('A tie goes to the option that is running, or else to the first.');
}
