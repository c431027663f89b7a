import { AiSystem, defineLayout, roundRobin, symbol, type Blackboard } from 'boardsight';
import { inspect } from 'boardsight/debug';
import type { Contender } from '../measure.ts';
import {
  checksum,
  FIRST_VALUES,
  OBSERVED,
  Place,
  roll,
  SCHEMA,
  STANCES,
  told,
  totals,
} from './workload.ts';

const layout = defineLayout(SCHEMA);
const { alert, hunger, arrows, gold, seen, lastSeen, target, stance } = layout.keys;
const stances = STANCES.map(symbol);
const place = new Place();

function takeTurns(boards: readonly Blackboard[]): void {
  for (let agent = 0; agent < boards.length; agent++) {
    const board = boards[agent];
    const bits = roll();
    totals[0] +=
      board.getFloat(alert) +
      board.getFloat(hunger) +
      board.getInt(arrows) +
      board.getInt(gold) +
      +board.getBool(seen) +
      board.getVector3(lastSeen, place).x +
      board.getEntity(target)! +
      +(board.getSymbol(stance) === stances[1]);
    place.x = 0.5 + ((bits >> 3) & 1);
    board.setFloat(alert, 0.25 + (bits & 1));
    board.setInt(arrows, 1 + ((bits >> 1) & 1));
    board.setBool(seen, (bits & 4) !== 0);
    board.setVector3(lastSeen, place);
    board.setEntity(target, 100 + ((bits >> 4) & 1));
    board.setSymbol(stance, stances[bits >> 5]);
  }
}

/** Game code makes the writes. One agent thinks on each step, so that steps cost next to nothing. */
function contender(agents: number, recording: boolean): Contender {
  const ai = new AiSystem({ governor: roundRobin({ budget: 1 }) });
  const kind = { name: 'guard', layout };
  const boards = Array.from({ length: agents }, (_, entity) => ai.add(entity, kind).board);
  for (const board of boards) {
    for (const key of layout.list) board.set(key, FIRST_VALUES[key.type]);
    for (const name of OBSERVED) board.addObserver(layout.key(name), told);
  }
  if (recording) inspect(ai);
  return {
    step() {
      ai.step(1 / 60);
      takeTurns(boards);
    },
    checksum,
  };
}

export const typed = (agents: number): Contender => contender(agents, false);
export const recording = (agents: number): Contender => contender(agents, true);
