import { AiSystem, defineLayout, type Agent } from 'boardsight';
import { record } from 'boardsight/debug';
import { expect, test } from 'vitest';
import { answerOf } from '../../devtools/model/answer.ts';
import { changesJustBefore } from '../../devtools/model/just-before.ts';

const layout = defineLayout({ gold: 'int', mood: 'int' });
const { gold, mood } = layout.keys;

test('what began before the held ticks says so, and still names its writer', () => {
  const ai = new AiSystem();
  const whole = record(ai);
  const tick = ({ board }: Agent) => (board.setInt(gold, 5), 'running' as const);
  ai.add(1, { name: 'miner', layout, brain: { name: 'dig', tick } });
  ai.step(1);
  const event = whole.why(1, 'gold')!.steps[0].event.id;
  const late = record(ai);
  ai.step(1);

  const moment = late.latest()!;
  const { serial } = moment.agents[0];
  const answers = [{ serial }, { serial, key: 'gold' }, { event }, { serial: 99 }].map((question) =>
    answerOf(late, moment, question),
  );
  expect(answers.map(({ why, lack }) => why ?? lack)).toEqual([
    'It began before the part of the run that is held.',
    'It was last changed by action dig at tick 1. What led to that is no longer held.',
    'That event is no longer held.',
    'This board does not exist at tick 2.',
  ]);
});

test('the changes just before a choice are the last of each key, and none from after it', () => {
  const ai = new AiSystem();
  const history = record(ai);
  const agent = ai.add(1, { name: 'miner', layout });
  agent.board.setInt(mood, 1);
  ai.step(1);
  ai.step(1);
  for (const amount of [1, 2]) agent.board.setInt(gold, amount);
  agent.setDoing('spend');
  agent.board.setInt(gold, 3);
  const choice = history.why(1)!.steps[0].event;
  expect(changesJustBefore(history, choice)).toMatchObject([{ key: { name: 'gold' }, value: 2 }]);
});
