import { beforeEach, expect, test } from 'vitest';
import { AiSystem, defineLayout, SensorSet, SharedBlackboard, vector3 } from 'boardsight';
import { survivors, weakly } from '../support/collected.ts';
import { alert, arrows, lastSeen, layout, night } from '../support/guard-layout.ts';
import { kindThat, logging } from '../support/kinds.ts';

const edited = defineLayout({
  fear: 'float',
  alert: 'float',
  arrows: 'float',
  lastSeen: 'vector3',
});
let ai: AiSystem;
let log: string[];

beforeEach(() => {
  ai = new AiSystem();
  log = [];
});

test('values and versions carry over by name and type, on the same board', () => {
  const { board, variables } = ai.add(1, { name: 'guard', layout });
  board.setFloat(alert, 0.2);
  board.setFloat(alert, 0.1);
  board.setInt(arrows, 3);
  board.setVector3(lastSeen, vector3(1, 2, 3));
  variables.set('health', 9);
  ai.reload({ name: 'guard', layout: edited });

  expect(ai.boardOf(1)).toBe(board);
  expect(edited.list.map((key) => board.get(key))).toEqual([
    undefined,
    0.1,
    undefined,
    vector3(1, 2, 3),
  ]);
  expect([board.versionOf(edited.keys.alert), variables.get('health')]).toEqual([2, 9]);
  expect(() => board.getFloat(alert)).toThrow('"alert" is a key of another layout');
});

test('observers carry over with their handles, and those of lost keys end', () => {
  const { board } = ai.add(1, { name: 'guard', layout });
  const handles = [night, arrows, alert].map((key) =>
    board.addObserver(key, (seen, told) => log.push(`${told.name} ${seen.get(told)}`)),
  );
  ai.reload({ name: 'guard', layout: edited });
  board.setFloat(edited.keys.arrows, 1);
  board.setFloat(edited.keys.alert, 1);
  expect(log).toEqual(['alert 1']);
  expect(handles.map((handle) => board.removeObserver(handle))).toEqual([false, false, true]);
});

test('running actions stop, the new code runs, and other kinds are left alone', () => {
  const sensing = (name: string) => new SensorSet().addGlobal(alert, () => log.push(name));
  ai.add(1, { name: 'guard', layout, sensors: sensing('old'), brain: logging(log) });
  ai.add(2, { name: 'wolf', layout, brain: logging(log) });
  ai.step(1);
  log.length = 0;
  ai.reload({ ...kindThat(() => log.push('new brain')), sensors: sensing('new') });
  ai.step(1);
  expect(log).toEqual(['aborted 1', 'new', 'new brain', 'tick 2']);
});

test('a reload from inside a step waits for its end, and old stops still have old keys', () => {
  const brain = {
    ...logging(log, () => (ai.reload({ name: 'guard', layout: edited }), 'running')),
    stop: () => void log.push(`${ai.boardOf(1)?.isSet(alert)}`),
  };
  for (const entity of [1, 2]) ai.add(entity, { name: 'guard', layout, brain });
  ai.step(1);
  expect(log.join()).toBe('start 1,tick 1,start 2,tick 2,false,false');
  expect(ai.boardOf(2)?.layout).toBe(edited);
});

test('an agent that is added with a stale kind gets the reloaded one', () => {
  ai.reload({ name: 'guard', layout: edited });
  expect(ai.add(1, { name: 'guard', layout }).board.layout).toBe(edited);
});

test('a bad kind is refused, and the old one runs on', () => {
  ai.add(1, { name: 'guard', layout, brain: logging(log) });
  ai.step(1);
  const sensors = new SensorSet().add(alert, () => 1);
  expect(() => ai.reload({ name: 'guard', layout: edited, sensors })).toThrow('another layout');
  ai.step(1);
  expect(log.join()).toBe('start 1,tick 1,tick 1');
});

/** A kind with everything that the engine could hold on to, and those things. */
function freshKind(squad: SharedBlackboard) {
  const own = defineLayout({ alert: 'float', clock: 'float' });
  const [sensor, writer, state] = [() => 1, () => {}, {}];
  const sensors = new SensorSet()
    .addGlobal(own.keys.clock, sensor)
    .add(own.keys.alert, sensor, { interval: 9 });
  const tick = () => (squad.post(writer), 'running' as const);
  const brain = { name: 'patrol', createState: () => state, tick };
  return {
    kind: { name: 'guard', layout: own, sensors, brain },
    own,
    sensor,
    sensors,
    brain,
    writer,
    state,
  };
}

const ignore = () => {};

test.each(['add', 'reload'])(
  'nothing of a kind that came by %s outlives its reload',
  async (way) => {
    const squad = new SharedBlackboard(layout);
    const refs = weakly(() => {
      const parts = freshKind(squad);
      if (way === 'reload') ai.reload(parts.kind);
      ai.add(1, parts.kind).board.addObserver(parts.own.keys.alert, ignore);
      ai.step(1);
      return parts;
    });
    expect(await survivors(refs)).toEqual(Object.keys(refs));
    ai.reload(freshKind(squad).kind);
    expect(await survivors(refs)).toEqual([]);
    expect(ai.boardOf(1)?.version).toBe(2);
  },
);

test('a removed agent is collected, and so is a dropped system whose kind lives on', async () => {
  const { kind } = freshKind(new SharedBlackboard(layout));
  const refs = weakly(() => {
    const dropped = new AiSystem();
    dropped.add(1, kind);
    dropped.step(1);
    const [removed, kept] = [ai.add(1, kind), ai.add(2, kind)];
    ai.step(1);
    ai.remove(1);
    return { dropped, removed, board: removed.board, kept };
  });
  expect(await survivors(refs)).toEqual(['kept']);
});
