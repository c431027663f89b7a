import { once } from 'node:events';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inspect, record } from '../../runtime/debug.ts';
import { AiSystem, defineLayout } from '../../runtime/index.ts';
import { buildCli, startNode } from '../support/cli.ts';
import { recordCrowd } from '../support/recordings.ts';
import { recordSampleGame } from '../support/sample-game.ts';

const { bin, folder } = await buildCli();
const boardsight = (...args: string[]) => startNode([bin, ...args], folder).ended;
const put = (name: string, bytes: Uint8Array | string) => writeFile(join(folder, name), bytes);
const rowsIn = (text: string) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

const layout = defineLayout({
  alert: 'float',
  stance: 'symbol',
  post: 'vector3',
  target: 'entity',
});
const ESCAPES = '\x1b]0;title\x07\x9b2J\r\n\u202e';

/** One guard, whose values were set before recording began, but for `alert` on tick 2. */
function guardFile(alert: number, name = 'Ilse', stance = 'calm') {
  const ai = new AiSystem();
  const { board } = ai.add(-7, { name: 'guard', layout }, { name });
  board.set(layout.keys.stance, stance);
  board.set(layout.keys.post, { x: -1.5, y: 0, z: 2 });
  board.set(layout.keys.target, null);
  const history = record(ai);
  ai.step(0.5);
  ai.step(0.5);
  ai.writingAs('combat', () => board.set(layout.keys.alert, alert));
  ai.step(0.5);
  board.clear(layout.keys.stance);
  return history.save();
}

function droppedFile() {
  const ai = new AiSystem();
  const inspector = inspect(ai, { keep: 200_000 });
  const boards = Array.from({ length: 200 }, (_, id) => ai.add(id, { name: 'a', layout }).board);
  while (ai.step(1) && ai.tick < 1500)
    for (const one of boards) one.set(layout.keys.alert, ai.tick);
  return inspector.save().finally(() => inspector.dispose());
}

const crowd = await recordCrowd(300, 600, 200).save();
const sample = recordSampleGame();
await put('calm', await guardFile(0.25));
await put('alert.boardsight', await guardFile(0.75));
await put('nan', await guardFile(NaN));
await put('odd', await guardFile(NaN, `=1+1${ESCAPES}`, '@a;=b,"🐺"'));
await put('sample', await sample.save());
await put('crowd', crowd);
await put('cut', crowd.subarray(0, crowd.length - 20));
await put('dropped', await droppedFile());
await put('damaged', crowd.with(200, ~crowd[200] & 255));
await put('empty', '');
await put('text', 'tick,value\n1,2\n3,4\n5,6\n');

test('findings exits with 0 for a healthy run and 1 for a finding', async () => {
  expect(await boardsight('findings', 'calm')).toEqual({
    code: 0,
    stdout: '',
    stderr: 'No findings.\n',
  });
  const { code, stdout } = await boardsight('findings', 'nan');
  expect([code, stdout]).toEqual([1, expect.stringMatching(/^ticks? 2.*not-a-number  Ilse #-7: /)]);
  expect(JSON.parse((await boardsight('findings', 'nan', '--json')).stdout)).toMatchObject({
    whole: true,
    findings: [{ kind: 'not-a-number', entity: -7, key: 'alert', from: 2 }],
  });
});

test('find lists the spans, with the file first or last, and points at a typo', async () => {
  const found = { code: 1, stdout: 'ticks 2-3  Ilse #-7\n', stderr: '1 match.\n' };
  expect(await boardsight('find', 'alert.boardsight', 'alert > 0.5')).toEqual(found);
  expect(await boardsight('find', 'alert > 0.5', 'alert.boardsight')).toEqual(found);
  const none = await boardsight('find', 'calm', 'alert > 0.5', '--json');
  expect([none.code, JSON.parse(none.stdout).matches]).toEqual([0, []]);
  const typo = await boardsight('find', 'calm', '0 < alrt');
  expect([typo.code, typo.stderr]).toEqual([
    2,
    expect.stringMatching(/alert.*\n  0 < alrt\n {6}\^{4}\n$/),
  ]);
});

test('diff gives the first difference with both values, NaN included', async () => {
  expect((await boardsight('diff', 'calm', 'calm')).code).toBe(0);
  expect(await boardsight('diff', 'calm', 'nan')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('calm: 0.25, by game "combat"\n  nan: NaN, by game "combat"'),
  });
  const { difference } = JSON.parse((await boardsight('diff', 'calm', 'nan', '--json')).stdout);
  expect(difference).toMatchObject({ tick: 2, entity: -7, key: 'alert', a: 0.25, b: 'NaN' });
});

describe('export', () => {
  test('writes CSV with the values that were there at the start', async () => {
    expect((await boardsight('export', 'calm', '-o', 'out.CSV')).code).toBe(0);
    const lines = (await readFile(join(folder, 'out.CSV'), 'utf8')).split('\n');
    expect(lines.map((line) => line.split(',').slice(0, 13).join())).toEqual([
      'tick,time,event,entity,board,key,type,value,x,y,z,writerKind,writer',
      '0,0,initial,-7,Ilse,stance,symbol,calm,,,,,',
      '0,0,initial,-7,Ilse,post,vector3,,-1.5,0,2,,',
      '0,0,initial,-7,Ilse,target,entity,null,,,,,',
      '2,1,write,-7,Ilse,alert,float,0.25,,,,game,combat',
      expect.stringMatching(/^3,1.5,clear,-7,Ilse,stance,symbol,,,,,game,/),
      '',
    ]);
  });

  test("with --all gives the history's own events, oldest first", async () => {
    const rows = rowsIn((await boardsight('export', 'sample', '--all')).stdout);
    const ids = Array.from(sample.latest()!.events(), ({ id }) => id).reverse();
    expect(rows.map(({ id }) => id)).toEqual(ids);
    const waypoint = { board: 'Ilse', entity: 1, key: 'patrol.waypoint', value: 3 };
    expect(rows).toContainEqual(expect.objectContaining(waypoint));
  });

  test('filters by agent, key and tick, and refuses a name that is not there', async () => {
    const filters = [
      '--agent',
      'Ilse',
      '--agent',
      '#2',
      '--key',
      'alert',
      '--from',
      '3',
      '--to',
      '4',
    ];
    const rows = rowsIn((await boardsight('export', 'sample', ...filters)).stdout);
    expect(rows.map(({ entity, value }) => `${entity} ${value}`)).toEqual([
      '1 0.3',
      '2 0.3',
      '1 0.4',
      '2 0.4',
    ]);
    expect(await boardsight('export', 'sample', '--key', 'alrt')).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/no key "alrt".*alert/),
    });
  });

  test('streams every row of a long file, and takes a closed pipe as no error', async () => {
    const { stdout } = await boardsight('export', 'crowd', '--format', 'csv');
    expect(stdout.split('\n')).toHaveLength(1 + 300 * 600 + 1);
    const { child, ended } = startNode([bin, 'export', 'crowd', '--no-progress'], folder);
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await ended).toMatchObject({ code: 0, stderr: '' });
  });

  test('never writes over its recording', async () => {
    expect((await boardsight('export', 'calm', '-o', './calm')).code).toBe(2);
    expect((await boardsight('findings', 'calm')).code).toBe(0);
  });
});

test('a closed pipe leaves a finding as exit code 1', async () => {
  const { child, ended } = startNode([bin, 'findings', 'nan'], folder);
  child.stdout.destroy();
  expect(await ended).toMatchObject({ code: 1, stderr: '1 finding.\n' });
});

test('names and symbols stay text', async () => {
  const commands = [
    'findings odd',
    'find odd isSet(post)',
    'diff odd calm',
    'findings odd --json',
    'export odd',
    'export odd -f csv',
  ];
  const outputs = await Promise.all(commands.map((line) => boardsight(...line.split(' '))));
  for (const { stdout } of outputs) {
    expect(stdout).toContain('=1+1\\u001b');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  }
  expect(rowsIn(outputs[4].stdout)[0].board).toBe(`=1+1${ESCAPES}`);
  expect(outputs[5].stdout).toMatch(/,"'=1\+1[^"]*",stance,symbol,"'@a;=b,""🐺""",/);
  expect((await boardsight('findings', ESCAPES)).stderr).not.toContain('\x1b');
});

describe.each([
  ['cut', 'was cut short', 'count < 0'],
  ['dropped', 'was dropped', 'alert < 0'],
])('the %s recording', (file, cause, never) => {
  test.each([[['findings']], [['find', never]], [['diff', file]], [['export', '--from', '0']]])(
    'does not pass %j unless --partial is given',
    async ([command, ...rest]) => {
      const stderr = expect.stringContaining(cause);
      expect(await boardsight(command, file, ...rest)).toMatchObject({ code: 2, stderr });
      expect(await boardsight(command, file, ...rest, '--partial')).toMatchObject({
        code: 0,
        stderr,
      });
    },
  );

  test('still gives what it holds, marked as not whole', async () => {
    const { code, stdout } = await boardsight('find', file, never.replace('<', '>'), '--json');
    expect([code, JSON.parse(stdout).whole]).toEqual([1, false]);
  });
});

test.each([
  ['findings absent', 'absent: no such file'],
  ['findings cli', 'cli: illegal operation on a directory'],
  ['findings empty', 'empty: .*empty'],
  ['findings text', 'text: .*not a'],
  ['diff calm damaged', 'damaged: .*is damaged'],
  ['open damaged', 'damaged: .*is damaged'],
  ['open --token short', '16 to 128'],
  ['open --host ', 'needs an address'],
  ['export calm -o absent/out.csv', 'absent/out.csv: no such file'],
  ['export calm --from soon', 'whole number'],
  ['export calm --from 99999', 'holds ticks 0 to'],
  ['export calm --format xml', 'jsonl, csv'],
  ['findigns calm', 'Did you mean findings'],
  ['find calm', 'missing required argument'],
])('"%s" exits with 2 and names the cause', async (line, cause) => {
  expect(await boardsight(...line.split(' '))).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(cause),
  });
});

test.each(['open', 'findings', 'find', 'diff', 'export', 'extension'])(
  '%s has help',
  async (name) => {
    const { code, stdout } = await boardsight(name, '--help');
    expect([code, stdout]).toEqual([
      0,
      expect.stringMatching(`Usage: boardsight ${name}[^]*--json`),
    ]);
  },
);

test('progress goes to standard error, and leaves the JSON alone', async () => {
  const { stdout, stderr } = await boardsight('findings', 'crowd', '--json', '--progress');
  expect(JSON.parse(stdout).findings).toEqual([]);
  expect(stderr).toMatch(/100% Opening crowd\n[^]* \d0% Looking for findings\n[^]*100% Looking/);
});

test('extension prints the folder first, or says that it was not built', async () => {
  expect((await boardsight('extension')).code).toBe(2);
  await mkdir(join(folder, 'extension'));
  await put('extension/manifest.json', '{}');
  expect((await boardsight('extension')).stdout).toMatch(
    /^.*extension\n[^]*Load unpacked[^]*about:debugging/,
  );
});
