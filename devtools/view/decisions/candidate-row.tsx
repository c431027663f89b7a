import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { reasonsOf, type Candidate } from '../../model/decisions/candidates.ts';
import { reveal } from '../reveal.ts';
import type { Shown } from './inputs.tsx';
import { Mark, type MarkName } from './mark.tsx';
import { Reasons } from './reasons.tsx';

interface Props extends Shown {
  readonly id: string;
  /** For when it is not running. */
  readonly mark: MarkName;
  /** What follows the name. */
  readonly children: ComponentChildren;
  /** Its factors or needs. */
  readonly below?: ComponentChildren;
}

/** A task, an option or a step. A click on its name says why it runs, or why not. */
export function CandidateRow({ id, mark, children, below, ...shown }: Props): JSX.Element {
  const { askedCandidate } = shown.session.preferences;
  const candidate = shown.standings.candidates.find((one) => one.id === id)!;
  const { name, isRunning } = candidate;
  const isOpen = askedCandidate.value === id;
  return (
    <>
      <div class="line" data-testid="candidate" data-name={name} data-running={isRunning}>
        <button
          class="pick"
          aria-expanded={isOpen}
          title={isRunning ? `Why ${name}?` : `Why not ${name}?`}
          onClick={() => (askedCandidate.value = isOpen ? undefined : id)}
        >
          <Mark is={isRunning ? 'running' : mark} />
          <bdi>{name}</bdi>
        </button>
        {children}
      </div>
      {below}
      {isOpen && <Explanation {...shown} candidate={candidate} />}
    </>
  );
}

function Explanation({ candidate, ...shown }: Shown & { candidate: Candidate }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => reveal(element.current!), []);
  const reasons = reasonsOf(candidate, shown.standings.candidates);
  return (
    <div ref={element} class="explanation" data-testid="explanation">
      <h4>
        {candidate.isRunning ? 'Why ' : 'Why not '}
        <b>{candidate.name}</b>?
      </h4>
      {reasons.length === 0 && <p class="quiet">No condition stands in its way.</p>}
      <Reasons {...shown} reasons={reasons} />
    </div>
  );
}
