// Runs one contender and prints one line of JSON:
//   tsx test/bench/nearest/contender.ts <boardsight|scan|flatbush> <agents> [even|clustered|sparse]
import { measure } from '../measure.ts';
import { SPREADS } from './crowd.ts';
import { FINDERS } from './finders.ts';
import { workload } from './workload.ts';

const [name, count, spreadName = 'even'] = process.argv.slice(2);
const size = Number(count);
const spread = SPREADS.find((known) => known === spreadName);
if (!Object.hasOwn(FINDERS, name) || !Number.isInteger(size) || size < 1 || !spread) {
  throw new Error(`Give <${Object.keys(FINDERS).join('|')}> <agents> [${SPREADS.join('|')}].`);
}

const { median, checksum, garbageBytesPerStep } = measure(workload(name, size, spread));
console.log(JSON.stringify({ nanoseconds: Math.round(median), checksum, garbageBytesPerStep }));
