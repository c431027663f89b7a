import { defineLayout } from 'boardsight';

/** A wolf takes no notice of guards beyond this distance. */
export const FAR = 20;

export function wolfLayout() {
  return defineLayout({
    prey: 'entity',
    preyAt: 'vector3',
    hunger: { type: 'float', range: [0, 1] },
    hungry: 'bool',
    guardDistance: { type: 'float', range: [0, FAR] },
    /** True while the flapping bug is planted. */
    skittish: 'bool',
    meatAt: 'vector3',
    night: 'bool',
    heading: { type: 'vector3', direction: true },
    den: 'vector3',
    spottedAt: 'vector3',
    crowdAt: 'vector3',
    playerAt: 'vector3',
    clock: { type: 'float', range: [0, 1] },
  });
}

export type WolfKeys = ReturnType<typeof wolfLayout>['keys'];
