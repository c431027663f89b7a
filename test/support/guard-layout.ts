import { defineLayout } from 'boardsight';

/** A layout with one key of each type. */
export const layout = defineLayout({
  target: 'entity',
  lastSeen: 'vector3',
  stance: 'symbol',
  night: 'bool',
  arrows: 'int',
  alert: { type: 'float', range: [0, 1] },
});

export const { target, lastSeen, stance, night, arrows, alert } = layout.keys;
