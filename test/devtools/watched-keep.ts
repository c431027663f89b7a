import { inspect, record } from 'boardsight/debug';
import { onTestFinished } from 'vitest';
import type { History } from '../../runtime/history/history.ts';
import { standingsOf, type Standings } from '../../devtools/model/decisions/standings.ts';
import { createKeep, WOLF } from '../browser/fixtures/decisions/keep.ts';

/** The three planners at work, recorded, three ticks in. */
export function recordKeep() {
  const keep = createKeep();
  const inspector = inspect(keep.ai);
  onTestFinished(() => inspector.dispose());
  inspector.track(WOLF);
  const history = record(keep.ai);
  const run = (steps = 3): void => {
    for (let step = 0; step < steps; step++) keep.ai.step(0.25);
  };
  run();
  return { ...keep, inspector, history, run };
}

export function standingsAt(history: History, name: string, tick = history.lastTick): Standings {
  const moment = history.at(tick)!;
  return standingsOf(
    moment,
    moment.agents.find((agent) => agent.name === name)!,
  );
}
