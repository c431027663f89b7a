import { expect, test } from 'vitest';
import { HelperFrames } from '../../devtools/model/helper-frames.ts';
import { SourceFinder } from '../../devtools/model/source-finder.ts';
import { fileNameOf, framesOf } from '../../devtools/model/stack-frames.ts';
import type { Writer } from '../../runtime/protocol/descriptions.ts';

const SITE = 'http://game.test';
const OWN = `${SITE}/node_modules/.vite/deps/boardsight.js?v=1`;

const v8 = (...places: string[]): string =>
  ['Error: site', ...places.map((place) => `    at f (${place})`)].join('\n');

function finderOf(files: Record<string, string>, isRunning = true) {
  const asked: string[] = [];
  const read = async (url: string): Promise<string | undefined> => (asked.push(url), files[url]);
  return { finder: new SourceFinder({ script: read, map: read }, () => isRunning), asked };
}

/** Line 1 is line 1 of the first source, and line 2 is line 11 of the second. */
const mapOf = (...sources: string[]): string =>
  JSON.stringify({
    version: 3,
    sources,
    sourcesContent: ['', 'größe'],
    names: [],
    mappings: 'AAAA;ACUA',
  });

test("V8's and Firefox's stacks give the same frames, with odd addresses whole", () => {
  const url = `${SITE}/@fs/games/(old)/a%20b.ts?t=1`;
  const places = (stack: string) =>
    framesOf(stack).map(({ url, line, column }) => [url, line, column]);
  const expected = [
    [OWN, 1, 2],
    [url, 3, 4],
    [url, 5, 6],
  ];
  expect(
    places(
      `Error: site\n    at new Sensor (${OWN}:1:2)\n    at Array.map (<anonymous>)\n    at ${url}:3:4\n    at async ${url}:5:6`,
    ),
  ).toEqual(expected);
  expect(places(`Sensor@${OWN}:1:2\nmake/<@${url}:3:4\nasync*@${url}:5:6\n`)).toEqual(expected);
  expect([fileNameOf(url), fileNameOf(`${SITE}/100%+c.ts`)]).toEqual(['a b.ts', '100%+c.ts']);
});

test.each([
  '../node_modules/boardsight/dist/library/boardsight.js',
  '../../engine/runtime/board/call-stack.ts',
  '../vendor/boardsight.js',
])('in a bundle, the first frame outside %s is mapped', async (own) => {
  const bundle = `${SITE}/assets/index.js`;
  const { finder, asked } = finderOf({
    [bundle]: 'a\nb\n//# sourceMappingURL=index.js.map\n',
    [`${bundle}.map`]: mapOf(own, '../src/runtime/guard.ts'),
  });
  expect(await finder.find(v8(`${bundle}:1:1`, `${bundle}:1:9`, `${bundle}:2:1`))).toMatchObject({
    is: 'line',
    source: { url: `${SITE}/src/runtime/guard.ts`, line: 11, column: 1 },
  });
  expect(asked).toEqual([bundle, `${bundle}.map`]);
});

test('an inline map keeps its text, and a script with no map is its own source', async () => {
  const inline = Buffer.from(mapOf('a.ts', 'b.ts')).toString('base64');
  const { finder } = finderOf({
    [`${SITE}/b.ts`]: `\n\n//# sourceMappingURL=data:application/json;base64,${inline}`,
    [`${SITE}/plain.js`]: 'plain',
  });
  expect(await finder.find(v8(`${OWN}:1:1`, `${SITE}/b.ts:2:1`))).toMatchObject({ text: 'größe' });
  expect(await finder.find(v8(`${OWN}:1:1`, `${SITE}/plain.js:7:1`))).toMatchObject({
    source: { line: 7 },
  });
});

test('a map that is missing or broken gives the file and no line', async () => {
  for (const map of [undefined, '<!doctype html>']) {
    const { finder } = finderOf({
      [`${SITE}/a.js`]: '//# sourceMappingURL=a.map',
      [`${SITE}/a.map`]: map!,
    });
    expect((await finder.find(v8(`${OWN}:1:1`, `${SITE}/a.js:2:1`))).is).toBe('file');
  }
});

test('with no running game nothing is read, and no line is claimed', async () => {
  const { finder, asked } = finderOf({}, false);
  const stacks = [
    v8(`${OWN}:1:1`, `${SITE}/a.ts:2:1`),
    v8(`${SITE}/all.js:1:1`, `${SITE}/all.js:1:99`),
    v8(`${OWN}:1:1`),
    'nonsense',
    '',
  ];
  const found = await Promise.all(stacks.map((stack) => finder.find(stack)));
  expect(found.map(({ is }) => is)).toEqual(['file', 'bundled', 'none', 'none', 'none']);
  expect(asked).toEqual([]);
});

test("actions that one helper makes link to the helper's callers, and no others do", async () => {
  const stackAt = (...lines: number[]): string =>
    v8(`${OWN}:1:1`, ...lines.map((line) => (line ? `${SITE}/a.js:${line}:1` : `${OWN}:9:9`)));
  const cases: [name: string, stack: string, line: number][] = [
    ['walk', stackAt(1, 20, 99), 20],
    ['run', stackAt(1, 21, 99), 21],
    ['through two helpers', stackAt(1, 2, 30, 99), 30],
    ['through the same two', stackAt(1, 2, 31, 99), 31],
    ['first of a loop', stackAt(3, 99), 3],
    ['second of a loop', stackAt(3, 99), 3],
    ['made twice', stackAt(4, 40), 4],
    ['made twice', stackAt(4, 41), 4],
    ['called by the engine', stackAt(5, 0, 50), 5],
    ['likewise', stackAt(5, 0, 51), 5],
  ];
  const sites = new Map(cases.map(([name, stack]) => [{ kind: 'action', name } as Writer, stack]));
  const read = async (): Promise<string> => '';
  const finder = new SourceFinder(
    { script: read, map: read },
    () => true,
    new HelperFrames(() => sites),
  );
  const found = await Promise.all(cases.map(([, stack]) => finder.find(stack)));
  expect(found).toMatchObject(cases.map(([, , line]) => ({ source: { line } })));
});
