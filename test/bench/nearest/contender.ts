// Runs one contender and prints one line of JSON:
//   tsx test/bench/nearest/contender.ts <boardsight|scan|flatbush> <agents> [even|clustered|sparse]
import { garbagePerCall } from '../../support/garbage.ts';
import { Crowd, SPREADS } from './crowd.ts';
import { FINDERS } from './finders.ts';

const CHECKED_STEPS = 5;
const WARM_UP_MILLISECONDS = 700;
const TIMED_MILLISECONDS = 1000;
const LEAST_TIMED_STEPS = 9;

const [name, count, spreadName = 'even'] = process.argv.slice(2);
const size = Number(count);
const spread = SPREADS.find((known) => known === spreadName);
if (!Object.hasOwn(FINDERS, name) || !Number.isInteger(size) || size < 1 || !spread) {
  throw new Error(`Give <${Object.keys(FINDERS).join('|')}> <agents> [${SPREADS.join('|')}].`);
}

const agents = new Crowd(size, spread, 1);
const things = new Crowd(size, spread, 2);
const finder = FINDERS[name](agents, things);

function move(): void {
  agents.move();
  things.move();
}

function timeSteps(milliseconds: number, leastSteps: number): number[] {
  const times: number[] = [];
  const end = performance.now() + milliseconds;
  while (times.length < leastSteps || performance.now() < end) {
    move();
    const start = performance.now();
    finder.step();
    times.push(performance.now() - start);
  }
  return times;
}

let checksum = 0;
for (let step = 0; step < CHECKED_STEPS; step++) {
  move();
  finder.step();
  for (let agent = 0; agent < size; agent++) {
    checksum = (Math.imul(checksum, 31) + finder.answerOf(agent)) | 0;
  }
}

timeSteps(WARM_UP_MILLISECONDS, 0);
const times = timeSteps(TIMED_MILLISECONDS, LEAST_TIMED_STEPS).sort((one, other) => one - other);
const nanoseconds = Math.round(times[times.length >> 1] * 1e6);
const garbageBytesPerStep = garbagePerCall(
  () => {
    move();
    finder.step();
  },
  Math.ceil(times.length / 4),
);
console.log(JSON.stringify({ nanoseconds, checksum, garbageBytesPerStep }));
