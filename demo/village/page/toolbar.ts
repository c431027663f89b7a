import { everyone } from 'boardsight';
import { DEFAULT_BUDGET, takingTurns, type Village } from '../create-village.ts';
import type { Camera } from '../draw/camera.ts';
import { BUGS, isBug } from '../world/bugs.ts';
import { isNight } from '../world/day.ts';
import { HAMLET } from '../world/plan.ts';

const POPULATIONS = [3, 12, 24, 48, 120, 240, 500, 1000, 2000, 3000, 5000, 10_000];
const BUDGETS = [4, 32, DEFAULT_BUDGET, 1024];

/** Shows every settled hamlet. */
function showAll({ hamlets }: Village, camera: Camera): void {
  const columns = Math.max(...hamlets.map(({ column }) => Math.abs(column)));
  const rows = Math.max(...hamlets.map(({ row }) => Math.abs(row)));
  camera.fit((2 * columns + 1) * HAMLET.width, (2 * rows + 1) * HAMLET.depth);
}

/** Wires up the controls above the map. Returns the function that refreshes their read-outs. */
export function connectToolbar(village: Village, camera: Camera): () => void {
  const { ai } = village;
  const population = document.querySelector<HTMLInputElement>('#population')!;
  const governor = document.querySelector<HTMLSelectElement>('#governor')!;

  population.max = String(POPULATIONS.length - 1);
  population.addEventListener('input', () => {
    village.setPopulation(POPULATIONS[population.valueAsNumber]);
  });

  for (const budget of BUDGETS) {
    governor.add(new Option(`${budget} a tick`, String(budget), false, budget === DEFAULT_BUDGET));
  }
  governor.addEventListener('change', () => {
    ai.governor = governor.value === 'everyone' ? everyone() : takingTurns(Number(governor.value));
  });

  const menu = document.querySelector<HTMLSelectElement>('#bug')!;
  for (const [bug, symptom] of Object.entries(BUGS)) menu.add(new Option(symptom, bug));
  [menu.value = ''] = village.bugs;
  menu.addEventListener('change', () => {
    const bug = menu.value;
    village.bugs.clear();
    if (isBug(bug)) village.bugs.add(bug);
    ai.note(isBug(bug) ? `Broke something: ${BUGS[bug]}` : 'Mended the village');
  });

  document.querySelector('#show-all')!.addEventListener('click', () => showAll(village, camera));

  return () => {
    const minutes = Math.floor(village.clock * 24 * 6) * 10;
    const time = [Math.floor(minutes / 60), minutes % 60].map((part) => `${part}`.padStart(2, '0'));
    const { thought, longestWait } = ai.lastSchedule;
    const size = ai.size.toLocaleString('en');
    show('#clock', `${isNight(village.clock) ? 'Night' : 'Day'} ${time.join(':')}`);
    show('#size', size);
    show('#bug option', village.bugs.size > 0 ? 'Mend it' : 'Break something…');
    show('#schedule', `${thought.toLocaleString('en')} thought, longest wait ${longestWait}`);
    population.valueAsNumber = POPULATIONS.findIndex((step) => step >= ai.size);
    population.ariaValueText = `${size} agents`;
  };
}

function show(selector: string, text: string): void {
  const element = document.querySelector(selector)!;
  if (element.textContent !== text) element.textContent = text;
}
