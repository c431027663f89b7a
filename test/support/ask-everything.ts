import type { History } from '../../runtime/history/history.ts';
import type { MomentView } from '../../runtime/history/moment-view.ts';

const partial = { partial: true };

/** Puts each kind of question to a history, to see that none of them throws. */
export function askEverything(history: History): void {
  const latest = history.latest();
  if (latest === undefined) return;
  const earlier = history.segments.flatMap(({ firstTick }) => history.at(firstTick + 1) ?? []);
  [...earlier, latest].forEach(askMoment);
  history.findings(partial);
  history.find('doing("watch")', partial);
  for (const { id } of latest.events()) history.event(id);
  // The rest is refused for a thinned tick.
  if (latest.thinned) return;
  for (const { entity, keys } of latest.agents) {
    history.why(entity, undefined, latest.tick, partial);
    for (const { name } of keys) {
      history.changes(entity, name, partial);
      history.valueAt(entity, name, latest.tick);
      history.why(entity, name, latest.tick, partial);
    }
  }
}

function askMoment(moment: MomentView): unknown[] {
  const out = { x: 0, y: 0, z: 0 };
  for (const entity of moment.entities) {
    moment.positionOf(entity, out);
    moment.facingOf(entity, out);
    moment.nameOf(entity);
  }
  for (const board of [...moment.agents, ...moment.shared]) {
    for (const one of [board, ...moment.variablesOf(board)]) {
      one.keys.forEach((_key, slot) => moment.stateOf(one, slot));
    }
    moment.doingOf(board);
    moment.runningOf(board);
    moment.detailsOf(board);
    moment.thoughtAt(board);
    moment.sensors(board);
  }
  return [moment.declared, moment.schedule, moment.sensors()];
}
