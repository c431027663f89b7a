import type { JSX } from 'preact';
import { NODE_MARKS } from '../../../overlay/cards/decision-lines.ts';
import type { Standing } from '../../../runtime/protocol/decisions/decision.ts';
import type { DecidedNode } from '../../../runtime/protocol/decisions/tree.ts';
import { candidateId } from '../../model/decisions/candidates.ts';
import { formatSeconds } from '../../model/format-amount.ts';
import { SourceLink } from '../source-link.tsx';
import { CandidateRow } from './candidate-row.tsx';
import { Condition, type Shown } from './inputs.tsx';
import { Mark } from './mark.tsx';

type Props = Shown & { planner: Standing & { is: 'tree' } };

export function TreeView({ planner, ...shown }: Props): JSX.Element {
  return (
    <ul class="outline">
      {planner.nodes.map((node) => (
        <li
          key={node.place}
          data-testid="node"
          data-state={node.state}
          data-active={node.state === 'running'}
          style={{ '--depth': node.depth }}
        >
          <NodeRow {...shown} planner={planner} node={node} />
        </li>
      ))}
    </ul>
  );
}

function NodeRow({ planner, node, ...shown }: Props & { node: DecidedNode }): JSX.Element {
  const { type, label, state, verdicts, needs, aborts, place, stack } = node;
  const tail = (
    <>
      <span class="note">{noteOf(node, shown.standings.moment.time)}</span>
      <SourceLink stack={stack} />
    </>
  );
  if (type === 'task' || type === 'subtree') {
    return (
      <CandidateRow {...shown} id={candidateId(planner, place)} mark={NODE_MARKS[state]}>
        {tail}
      </CandidateRow>
    );
  }
  return (
    <div class="line" title={aborts && `aborts: ${aborts}`}>
      <span class="clauses">
        {verdicts.map((verdict, at) => (
          <Condition
            {...shown}
            verdict={verdict}
            lead={at === 0 ? 'when' : needs === 'any' ? 'or' : 'and'}
          />
        ))}
        {verdicts.length === 0 && (
          <span class="clause">
            <Mark is={NODE_MARKS[state]} />
            {label}
          </span>
        )}
      </span>
      {tail}
    </div>
  );
}

function noteOf({ type, state, due = 0 }: DecidedNode, time: number): string {
  const isTiming = type === 'cooldown' ? state !== 'running' : state === 'running';
  if (isTiming && due > time && due < Infinity) return `${formatSeconds(due - time)} left`;
  // The marks and the lit path say these already.
  return state === 'idle' || state === 'running' || (type === 'when' && state === 'blocked')
    ? ''
    : state;
}
