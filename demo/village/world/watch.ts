import { defineLayout, SharedBlackboard } from 'boardsight';

const schema = {
  /** How many alarms the guards have raised. */
  alarms: 'int',
  alarmAt: 'vector3',
  raisedBy: 'entity',
  /** By all the smiths. */
  swordsForged: 'int',
  /** Nothing in the village writes this one: it is there to be edited. */
  feast: 'bool',
} as const;

const layout = defineLayout(schema);

export const watchKeys = layout.keys;

/** The board that the whole village shares. */
export type Watch = SharedBlackboard<typeof schema>;

export function createWatch(): Watch {
  const watch = new SharedBlackboard(layout, 'watch');
  watch.write((board) => {
    board.setInt(watchKeys.alarms, 0);
    board.setInt(watchKeys.swordsForged, 0);
    board.setBool(watchKeys.feast, false);
  });
  return watch;
}
