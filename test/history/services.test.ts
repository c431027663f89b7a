import { expect, test } from 'vitest';
import { record } from '../../runtime/debug.ts';
import type { SensorReport } from '../../runtime/history/moment-view.ts';
import {
  AiSystem,
  behaviorTree,
  defineLayout,
  SensorSet,
  service,
  wait,
} from '../../runtime/index.ts';

const layout = defineLayout({ alert: 'float', noise: 'float' });
const namesOf = (reports: readonly SensorReport[]) => reports.map(({ sensor }) => sensor.name);

function watchAndSleep() {
  const ai = new AiSystem();
  const history = record(ai);
  const sensors = new SensorSet().add(layout.keys.alert, () => 1);
  const brain = behaviorTree(
    'watch',
    service(layout.keys.noise, () => 2, wait(60)),
  );
  ai.add(1, { name: 'guard', layout, sensors, brain });
  ai.add(2, { name: 'sleeper', layout, sensors });
  for (let step = 0; step < 3; step++) ai.step(1);
  return history;
}

test("an agent's sensors include the services that it has run, and nobody else's", () => {
  const moment = watchAndSleep().latest()!;
  const [guard, sleeper] = moment.agents.map((agent) => moment.sensors(agent));
  expect(namesOf(guard)).toEqual(['alert', 'noise']);
  expect(guard[1]).toMatchObject({ runs: 3, lastRan: 3, lastChanged: 1 });
  expect(namesOf(sleeper)).toEqual(['alert']);
});

test("the world's sensors include services, from their first run on", () => {
  const history = watchAndSleep();
  expect(namesOf(history.at(0)!.sensors())).toEqual(['alert']);
  expect(namesOf(history.at(1)!.sensors())).toEqual(['alert', 'noise']);
});
