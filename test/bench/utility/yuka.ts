import { GameEntity, Goal, GoalEvaluator, Think } from 'yuka';
import type { Contender } from '../measure.ts';
import {
  checksumOf,
  COMMITMENT,
  EASE,
  firstLevel,
  growing,
  GROWTH,
  LARGE,
  NEEDS,
  WEIGHTS,
} from './workload.ts';

// An entity has a Think with one evaluator for each goal. To spare Yuka work, no EntityManager
// updates the entities.

let tick = 0;

class Villager extends GameEntity {
  readonly brain: Think<Villager> = new Think<Villager>(this);
  needs: number[] = [];
  choice = -1;
}

class Ease extends Goal<Villager> {
  override execute(): void {
    const { needs, choice } = this.owner!;
    const other = growing(choice, tick);
    needs[choice] = Math.max(0, needs[choice] - EASE);
    needs[other] = Math.min(1, needs[other] + GROWTH);
  }
}

function begin(villager: Villager, need: number): void {
  villager.choice = need;
  villager.brain.clearSubgoals();
  villager.brain.addSubgoal(new Ease(villager));
}

/** Tuned by hand: one class for all five, so that Think's call has one target and is inlined. */
class Evaluator extends GoalEvaluator<Villager> {
  readonly need: number;

  constructor(need: number) {
    super(WEIGHTS[need]);
    this.need = need;
  }

  override calculateDesirability({ needs, choice }: Villager): number {
    const { need } = this;
    let score = needs[need];
    if (need === 0 || need === 2) score *= score;
    else if (need === 1) score = Math.sqrt(score * (1 - needs[2]));
    else if (need === 4) score = Math.sqrt(score * (1 - needs[1]));
    return need === choice ? score * (1 + COMMITMENT) : score;
  }

  override setGoal(villager: Villager): void {
    if (villager.choice !== this.need) begin(villager, this.need);
  }
}

const bonus = ({ choice }: Villager, need: number) => (choice === need ? 1 + COMMITMENT : 1);

/** The usual way: a class for each evaluator, and new ones for each entity. */
const EVALUATORS = [
  class Eat extends Evaluator {
    override calculateDesirability(villager: Villager): number {
      return villager.needs[0] * villager.needs[0] * bonus(villager, 0);
    }
  },
  class Sleep extends Evaluator {
    override calculateDesirability(villager: Villager): number {
      return Math.sqrt(villager.needs[1] * (1 - villager.needs[2])) * bonus(villager, 1);
    }
  },
  class Flee extends Evaluator {
    override calculateDesirability(villager: Villager): number {
      return villager.needs[2] * villager.needs[2] * bonus(villager, 2);
    }
  },
  class Chat extends Evaluator {
    override calculateDesirability(villager: Villager): number {
      return villager.needs[3] * bonus(villager, 3);
    }
  },
  class Work extends Evaluator {
    override calculateDesirability(villager: Villager): number {
      return Math.sqrt(villager.needs[4] * (1 - villager.needs[1])) * bonus(villager, 4);
    }
  },
];

class LargeVillager extends Villager {
  place = -1;
}

/** The large set's options differ only in their numbers, so they are of one class. */
class LargeEvaluator extends GoalEvaluator<LargeVillager> {
  readonly place: number;

  constructor(place: number) {
    super(LARGE[place].weight);
    this.place = place;
  }

  override calculateDesirability({ needs, place }: LargeVillager): number {
    const { needs: of, middle } = LARGE[this.place];
    const urge = 1 / (1 + Math.exp(10 * (middle - needs[of[0]])));
    const score = Math.cbrt(urge * (1 - needs[of[1]]) * (0.5 + 0.5 * needs[of[2]]));
    return place === this.place ? score * (1 + COMMITMENT) : score;
  }

  override setGoal(villager: LargeVillager): void {
    if (villager.place === this.place) return;
    villager.place = this.place;
    begin(villager, LARGE[this.place].needs[0]);
  }
}

export function yuka(agents: number, isTuned = false): Contender {
  const shared = NEEDS.map((_, need) => new Evaluator(need));
  return village(agents, Villager, () => {
    return isTuned ? shared : EVALUATORS.map((Own, need) => new Own(need));
  });
}

export function large(agents: number, isTuned = false): Contender {
  const own = () => LARGE.map((_, place) => new LargeEvaluator(place));
  const shared = own();
  return village(agents, LargeVillager, isTuned ? () => shared : own);
}

function placeOf(villager: Villager): number {
  return villager instanceof LargeVillager ? villager.place : villager.choice;
}

function village(
  agents: number,
  Type: typeof Villager,
  evaluatorsOfOne: () => GoalEvaluator<Villager>[],
): Contender {
  tick = 0;
  const villagers = Array.from({ length: agents }, (_, agent) => {
    const villager = new Type();
    villager.needs = NEEDS.map((_name, need) => firstLevel(agent, need));
    for (const evaluator of evaluatorsOfOne()) villager.brain.addEvaluator(evaluator);
    // Otherwise its first execute would decide a second time.
    villager.brain.status = Goal.STATUS.ACTIVE;
    return villager;
  });
  return {
    step() {
      tick++;
      for (const { brain } of villagers) {
        brain.arbitrate();
        brain.execute();
      }
    },
    checksum: () => checksumOf(Uint8Array.from(villagers, placeOf)),
  };
}
