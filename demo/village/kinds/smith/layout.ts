import { defineLayout } from 'boardsight';
import { RACK_SIZE } from '../../world/smithy.ts';

export function smithLayout() {
  return defineLayout({
    hasLogs: 'bool',
    hasOre: 'bool',
    hasIron: 'bool',
    hasSword: 'bool',
    forgeLit: 'bool',
    /** On the rack. */
    swords: { type: 'int', range: [0, RACK_SIZE] },
    fatigue: { type: 'float', range: [0, 1] },
    night: 'bool',
    oreAt: 'vector3',
    /** Set while a worn-out sword lies by the rack. */
    scrapAt: 'vector3',
    clock: { type: 'float', range: [0, 1] },
  });
}

export type SmithKeys = ReturnType<typeof smithLayout>['keys'];
