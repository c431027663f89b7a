import { defineLayout } from 'boardsight';

export function guardLayout() {
  return defineLayout({
    target: 'entity',
    targetIs: 'symbol',
    targetAt: 'vector3',
    alert: { type: 'float', range: [0, 1] },
    inSight: 'int',
    night: 'bool',
    lastSeen: 'vector3',
    /** Where a wolf was last known to be, until the search for it is given up. */
    trail: 'vector3',
    noiseAt: 'vector3',
    din: { type: 'float', range: [0, 1] },
    calledTo: 'vector3',
    fatigue: { type: 'float', range: [0, 1] },
    armed: 'bool',
    /** On the smith's rack. */
    swords: 'int',
    well: 'vector3',
    clock: { type: 'float', range: [0, 1] },
  });
}

export type GuardKeys = ReturnType<typeof guardLayout>['keys'];
