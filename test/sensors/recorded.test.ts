import { perception, type Kind } from 'boardsight';
import { inspect, record } from 'boardsight/debug';
import { expect, it } from 'vitest';
import { kindThat, Stage } from './stage.ts';

function guard(noticeRadius: number): Kind {
  const senses = perception({ sight: { group: [1], noticeRadius }, memorySeconds: 0 });
  return kindThat((agent) => senses.update(agent));
}

it('a history that starts late holds what each tick perceived, across a reload', () => {
  const stage = new Stage();
  const { ai } = stage;
  stage.spawn(0, guard(10));
  stage.put(1, 4);
  ai.step(1);
  const history = record(ai);
  const inspector = inspect(ai);
  inspector.track(1);
  ai.step(1);
  ai.step(1);
  ai.reload(guard(2));
  ai.step(1);

  const detailsAt = (tick: number): object => {
    const view = history.at(tick)!;
    const details = view.detailsOf(view.agents[0]);
    return Object.fromEntries(
      details.map(({ schema, fields }) => [schema, Object.values(fields)[0]]),
    );
  };
  expect(detailsAt(1)).toEqual({ senses: 10, percept: 'sight' });
  expect(detailsAt(2)).toEqual({ senses: 10, percept: 'sight', verdict: 'seen' });
  expect(detailsAt(4)).toEqual({ senses: 2, verdict: 'out of range' });
  inspector.dispose();
});
