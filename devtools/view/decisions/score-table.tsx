import type { JSX } from 'preact';
import type { Standing } from '../../../runtime/protocol/decisions/decision.ts';
import type { ScoredFactor, ScoredOption } from '../../../runtime/protocol/decisions/utility.ts';
import { formatNumber } from '../../../runtime/protocol/format-value.ts';
import { candidateId } from '../../model/decisions/candidates.ts';
import { inputText } from '../../model/decisions/decision-text.ts';
import { stackOfAction } from '../../model/decisions/input-trail.ts';
import { formatSeconds } from '../../model/format-amount.ts';
import { SourceLink } from '../source-link.tsx';
import { CandidateRow } from './candidate-row.tsx';
import { KeyLink, type Shown } from './inputs.tsx';

/** Options keep their order, so that a row does not move from under the pointer. */
export function ScoreTable({
  planner,
  ...shown
}: Shown & { planner: Standing & { is: 'utility' } }): JSX.Element {
  const { time } = shown.standings.moment;
  const { history } = shown.session.game.trace;
  const best = Math.max(1, ...planner.options.map(({ score }) => score));
  return (
    <ul class="outline">
      {planner.options.map((option) => (
        <li
          key={option.place}
          data-testid="option"
          data-standing={option.standing}
          data-active={planner.isRunning && option.standing === 'chosen'}
        >
          <CandidateRow
            {...shown}
            id={candidateId(planner, option.place)}
            below={option.factors.map((factor) => (
              <FactorRow {...shown} factor={factor} />
            ))}
            mark={option.standing === 'vetoed' || option.standing === 'cooling' ? 'no' : 'idle'}
          >
            <span class="note">{noteOf(option, time)}</span>
            <SourceLink
              stack={stackOfAction(history, option.action) ?? stackOfAction(history, planner.name)}
            />
            <Score value={option.score} of={best} />
          </CandidateRow>
        </li>
      ))}
    </ul>
  );
}

function noteOf({ weight, bonus, luck, readyAt }: ScoredOption, time: number): string {
  const left = readyAt > time && readyAt < Infinity ? ` ${formatSeconds(readyAt - time)}` : '';
  const notes = [
    readyAt > 0 && `cooling down${left}`,
    weight !== 1 && `weight ${formatNumber(weight)}`,
    bonus !== 1 && `commitment ×${formatNumber(bonus)}`,
    luck !== 1 && `luck ×${formatNumber(luck)}`,
  ];
  return notes.filter(Boolean).join(' · ');
}

function FactorRow({ factor, ...shown }: Shown & { factor: ScoredFactor }): JSX.Element {
  const { name, key, shared, range, curve, weight, fallback, input, value } = factor;
  const notes = [
    input === undefined && fallback !== undefined && `fallback ${formatNumber(fallback)}`,
    range &&
      (range[0] !== 0 || range[1] !== 1) &&
      `range ${range.map((end) => formatNumber(end)).join(' to ')}`,
    curve !== 'linear' && curve,
    weight !== 1 && `weight ${formatNumber(weight)}`,
  ];
  return (
    <div class="line factor" data-testid="factor" data-name={name}>
      <span>
        <KeyLink {...shown} reads={key === undefined ? undefined : { key, shared }}>
          {name}
        </KeyLink>{' '}
        <span class="now">
          <span class={input === undefined ? 'unset' : 'code'}>{inputText(factor)}</span>
        </span>
      </span>
      <span class="note">{notes.filter(Boolean).join(' · ')}</span>
      <Score value={value} of={1} />
    </div>
  );
}

function Score({ value, of }: { value: number; of: number }): JSX.Element {
  return (
    <span class="score" data-testid="score">
      <span class="meter">
        <span style={{ width: `${(Math.min(1, value / of) || 0) * 100}%` }} />
      </span>
      {value === 0 ? <span class="bad">veto</span> : <code>{formatNumber(value)}</code>}
    </span>
  );
}
