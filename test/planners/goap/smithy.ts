import { atLeast, isFalse, type Agent, type Key, type Status } from 'boardsight';
import { diary, layout } from '../village-board.ts';

const { ore, swords, night } = layout.keys;

/** A tick that adds to some keys and succeeds. */
export function adding(...changes: [Key<'int'>, number][]): (agent: Agent) => Status {
  return ({ board }) => {
    for (const [key, change] of changes) board.setInt(key, board.getInt(key) + change);
    return 'succeeded';
  };
}

export function smithy() {
  const notes = diary();
  const { act } = notes;
  return {
    ...notes,
    armed: { name: 'armed', priority: 1, wants: [atLeast(swords, 1)] },
    rested: { name: 'rested', priority: 2, wants: [isFalse(night)] },
    mine: { action: act('mine', adding([ore, 1])), raises: [ore] },
    forge: {
      action: act('forge', adding([ore, -1], [swords, 1])),
      cost: 2,
      needs: [atLeast(ore, 1)],
      raises: [swords],
      lowers: [ore],
    },
    sleep: { action: act('sleep'), lowers: [night] },
  };
}
