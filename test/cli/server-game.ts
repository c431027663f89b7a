import { inspect } from 'boardsight/debug';
import { createCamp } from '../devtools/camp.ts';

const [address, ...flags] = process.argv.slice(2);
const { ai } = createCamp();
inspect(ai, { name: 'server' }).dial(address, { readOnly: flags.includes('read-only') });

const loop = setInterval(() => console.log(ai.step(1 / 60) ? ai.tick : 'held'), 1000 / 60);
process.stdin.on('end', () => clearInterval(loop)).resume();
