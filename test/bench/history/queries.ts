import { openRecording } from 'boardsight/debug';
import { mean, timeSteps, type Measurement } from '../measure.ts';
import { play, type Source } from './trace.ts';

async function timed<Result>(work: () => Result): Promise<[Awaited<Result>, number]> {
  const start = performance.now();
  const result = await work();
  return [result, performance.now() - start];
}

/** Saves a run, opens the file, and asks it each sort of question. */
export async function file(source: Source, agents: number, least: number): Promise<Measurement> {
  const { ai, inspector, events, changedWrites } = play(source, agents, least);
  const [bytes, save] = await timed(() => inspector.save());
  const [history, open] = await timed(() => openRecording(bytes));
  if (history.lastTick !== ai.tick) throw new Error('The file does not hold the whole run.');

  const key = source === 'village' ? 'hunger' : 'alert';
  const having = history
    .latest()!
    .agents.filter(({ keys }) => keys.some(({ name }) => name === key));
  let turn = 0;
  const each = (ask: (entity: number, tick: number) => unknown): number => {
    const step = (): void => {
      turn += 7919;
      ask(having[turn % having.length].entity!, 1 + (turn % history.lastTick));
    };
    timeSteps({ step }, 50, 1);
    return mean(timeSteps({ step }, 100, 3)) / 1000;
  };
  return {
    events,
    'bytes a changed write': bytes.length / changedWrites,
    'save, ms': save,
    'open, ms': open,
    'find, ms': (await timed(() => history.find(`${key} > 0.5`)))[1],
    'findings, ms': (await timed(() => history.findings()))[1],
    'valueAt, µs': each((entity, tick) => history.valueAt(entity, key, tick)),
    'changes, µs': each((entity) => history.changes(entity, key)),
    'why, µs': each((entity, tick) => history.why(entity, key, tick)),
  };
}
