import {
  defineLayout,
  moveTo,
  type Action,
  type Agent,
  type MoveOptions,
  type PlaceHolder,
  type Status,
} from 'boardsight';
import { expect, it } from 'vitest';
import { Stage } from '../sensors/stage.ts';

const layout = defineLayout({ goal: 'vector3', foe: 'entity', alert: 'float' });
const { goal, foe, alert } = layout.keys;

function walker(holder: PlaceHolder, settings: MoveOptions<string | undefined> = {}) {
  const log: string[] = [];
  const game = {
    answer: true as boolean | string,
    progress: (() => 'running') as (agent: Agent) => Status,
    request(_agent: Agent, place: { x: number }, pace?: string) {
      log.push(`request ${place.x} ${pace ?? ''}`.trim());
      return this.answer;
    },
    status: (agent: Agent): Status => game.progress(agent),
    cancel: () => void log.push('cancel'),
  };
  const action = moveTo<string | undefined>(holder, game, settings) as Action<unknown>;
  const brain: Action<unknown> = {
    ...action,
    tick(agent, state, delta) {
      const status = action.tick(agent, state, delta);
      if (status !== 'running') log.push(`${status} ${agent.failure}`.trim());
      return status;
    },
  };
  const stage = new Stage();
  const agent = stage.spawn(0, { name: 'walker', layout, brain });
  const step = (east?: number): string[] => {
    if (east !== undefined) agent.board.set(goal, { x: east, y: 0 });
    stage.ai.step(1);
    return log.splice(0);
  };
  return { stage, agent, game, log, step };
}

it("moveTo makes one request with the game's options, and ends as the move does", () => {
  const { agent, game, step } = walker(goal, { options: 'run' });
  expect([step(4), step(), agent.doing]).toEqual([['request 4 run'], [], 'move to goal']);
  game.progress = () => 'succeeded';
  expect(step()).toEqual(['succeeded']);
  game.progress = () => 'failed';
  expect(step()).toEqual(['request 4 run', 'failed the move failed']);
  game.progress = (self) => self.fail('stuck');
  expect(step()).toEqual(['request 4 run', 'failed stuck']);
});

it('moveTo fails with a reason, and asks for nothing, when there is no place', () => {
  const { step } = walker(goal);
  expect(step()).toEqual(['failed "goal" is unset']);
  expect(step(NaN)).toEqual(['failed "goal" is not a finite place']);
  expect(step(0)).toEqual(['request 0']);
});

it('a refused move fails with its reason and is not cancelled', () => {
  const { game, step } = walker(goal);
  game.answer = false;
  expect(step(1)).toEqual(['request 1', 'failed the move was refused']);
  game.answer = 'no path';
  expect(step()).toEqual(['request 1', 'failed the move was refused: no path']);
});

it('an abort or a removal cancels the move, once', () => {
  const { stage, agent, log, step } = walker(goal);
  step(1);
  agent.abort();
  agent.abort();
  expect(step()).toEqual(['cancel', 'request 1']);
  stage.ai.remove(0);
  expect(log).toEqual(['cancel']);
});

it('moveTo follows a place that moves beyond the tolerance, and gives up one that is lost', () => {
  const { agent, game, step } = walker(goal, { tolerance: 2 });
  expect([1, 2, 3, 4].map((east) => step(east)).flat()).toEqual(['request 1', 'request 4']);
  agent.board.clear(goal);
  expect(step()).toEqual(['failed "goal" is unset', 'cancel']);
  step(1);
  game.answer = false;
  expect(step(9)).toEqual(['request 9', 'failed the move was refused', 'cancel']);
});

it('told not to follow, it keeps to the first place', () => {
  const { agent, step } = walker(goal, { follow: false });
  expect([step(1), step(5)]).toEqual([['request 1'], []]);
  agent.board.clear(goal);
  expect(step()).toEqual([]);
});

it('moveTo goes to wherever the entity in a key is', () => {
  const { stage, agent, step } = walker(foe);
  agent.board.set(foe, null);
  expect(step()).toEqual(['failed "foe" names no entity']);
  agent.board.set(foe, 3);
  expect(step()).toEqual(['failed "foe" names entity 3, which has no position']);
  stage.put(3, 8);
  expect(step()).toEqual(['request 8']);
});

it('moveTo reads a variable, in a scope too, and never creates it', () => {
  const plain = walker('camp');
  expect(plain.step()).toEqual(['failed "camp" is unset']);
  expect([...plain.agent.variables]).toEqual([]);
  plain.agent.variables.set('camp', { x: 2, y: 0 });
  expect(plain.step()).toEqual(['request 2']);

  const scoped = walker(['patrol', 'camp']);
  scoped.agent.variables.set('camp', { x: 2, y: 0 });
  scoped.agent.variables.scope('patrol').set('camp', { x: 3, y: 0 });
  expect(scoped.step()).toEqual(['request 3']);
});

it('a status that throws still gets the move cancelled', () => {
  const { game, log, step } = walker(goal);
  game.progress = () => {
    throw new Error('no body');
  };
  expect(() => step(1)).toThrow(/no body/);
  expect(log).toEqual(['request 1', 'cancel']);
});

it('mistakes are refused with their cause', () => {
  expect(() => walker(alert as never)).toThrow(/"alert" to be vector3 or entity/);
  expect(() => walker({ x: 1, y: 2 } as never)).toThrow(/a key or a variable's name/);
  expect(() => walker(goal, { speed: 2 } as never)).toThrow(/no option "speed"/);
  expect(() => moveTo(goal, { request() {} } as never)).toThrow(/needs a status method/);
  const { agent, step } = walker('camp');
  agent.variables.set('camp', 5);
  expect(step).toThrow(/but it is float/);
});
