import type { MomentView } from '../../../runtime/history/moment-view.ts';
import { decisionsOf, type Standing } from '../../../runtime/protocol/decisions/decision.ts';
import type { BoardInfo } from '../../../runtime/protocol/world-view.ts';
import { candidatesOf, type Candidate } from './candidates.ts';

/** An agent's planners at one moment, and all that they can run. */
export interface Standings {
  readonly moment: MomentView;
  readonly agent: BoardInfo;
  readonly planners: readonly Standing[];
  readonly candidates: readonly Candidate[];
}

export function standingsOf(moment: MomentView, agent: BoardInfo): Standings {
  const running = moment.runningOf(agent).map(({ name }) => name);
  const planners = decisionsOf(moment.detailsOf(agent), running);
  const candidates = planners.flatMap((planner) => candidatesOf(planner, moment.time));
  return { moment, agent, planners, candidates };
}
