import { AiSystem, roundRobin, symbol, type Blackboard } from 'boardsight';
import { inspect } from 'boardsight/debug';
import type { Contender } from '../measure.ts';
import { addGuard, LAYOUTS, type GuardLayout } from './layouts.ts';
import { contend, IS_WIDE, Place, roll, STANCES, totals } from './workload.ts';

type Turns = (boards: readonly Blackboard[]) => void;

const stances = STANCES.map(symbol);
const place = new Place();

function typedTurns({ keys }: GuardLayout): Turns {
  const { alert, hunger, arrows, gold, seen, lastSeen, target, stance } = keys;
  return (boards) => {
    for (let agent = 0; agent < boards.length; agent++) {
      const board = boards[agent];
      const bits = roll();
      totals[0] +=
        board.getFloat(alert) +
        +board.getBool(seen) +
        board.getVector3(lastSeen, place).x +
        board.getEntity(target)!;
      place.x = 0.5 + ((bits >> 3) & 1);
      board.setFloat(alert, 0.25 + (bits & 1));
      board.setBool(seen, (bits & 4) !== 0);
      board.setVector3(lastSeen, place);
      board.setEntity(target, 100 + ((bits >> 4) & 1));
      if (!IS_WIDE) continue;
      totals[0] +=
        board.getFloat(hunger) +
        board.getInt(arrows) +
        board.getInt(gold) +
        +(board.getSymbol(stance) === stances[1]);
      board.setInt(arrows, 1 + ((bits >> 1) & 1));
      board.setSymbol(stance, stances[bits >> 5]);
    }
  };
}

function genericTurns({ keys }: GuardLayout): Turns {
  const { alert, hunger, arrows, gold, seen, lastSeen, target, stance } = keys;
  return (boards) => {
    for (let agent = 0; agent < boards.length; agent++) {
      const board = boards[agent];
      const bits = roll();
      totals[0] +=
        board.get(alert)! + +board.get(seen)! + board.get(lastSeen)!.x + board.get(target)!;
      place.x = 0.5 + ((bits >> 3) & 1);
      board.set(alert, 0.25 + (bits & 1));
      board.set(seen, (bits & 4) !== 0);
      board.set(lastSeen, place);
      board.set(target, 100 + ((bits >> 4) & 1));
      if (!IS_WIDE) continue;
      totals[0] +=
        board.get(hunger)! +
        board.get(arrows)! +
        board.get(gold)! +
        +(board.get(stance) === STANCES[1]);
      board.set(arrows, 1 + ((bits >> 1) & 1));
      board.set(stance, STANCES[bits >> 5]);
    }
  };
}

/** One agent thinks on each step, so that steps cost next to nothing. */
export function idleSystem(): AiSystem {
  return new AiSystem({ governor: roundRobin({ budget: 1 }) });
}

/** Game code makes the writes. */
export function writes(agents: number, ai: AiSystem, turnsOf = typedTurns): Contender {
  const kinds = LAYOUTS.map((layout, kind) => ({ name: `guard ${kind}`, layout }));
  const turns = LAYOUTS.map(turnsOf);
  return contend<Blackboard>(agents, {
    add: (entity, kind) => addGuard(ai, entity, kinds[kind]),
    remove: (entity) => void ai.remove(entity),
    begin: () => void ai.step(1 / 60),
    takeTurns: (boards, kind) => turns[kind](boards),
  });
}

export const typed = (agents: number): Contender => writes(agents, idleSystem());
export const generic = (agents: number): Contender => writes(agents, idleSystem(), genericTurns);

export function recording(agents: number): Contender {
  const ai = idleSystem();
  inspect(ai);
  return writes(agents, ai);
}
