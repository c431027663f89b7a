import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { baseline } from '../bench/goap/baseline.ts';
import { boardsight as planning } from '../bench/goap/boardsight.ts';
import { boardsight as scoring } from '../bench/utility/boardsight.ts';
import { yuka } from '../bench/utility/yuka.ts';

// The smallest object takes 16 bytes, so half a byte is less than one object in 30 turns.
test.each(['utility', 'goap'])('a steady step of %s makes no garbage', (name) => {
  const script = fileURLToPath(new URL('steady-deciders.ts', import.meta.url));
  const output = execFileSync(process.execPath, [
    '--single-threaded',
    '--import=tsx',
    script,
    name,
  ]);
  expect(Number.parseFloat(output.toString())).toBeLessThan(0.5);
});

test.each([
  [scoring, yuka],
  [scoring, (agents: number) => yuka(agents, true)],
  [planning, baseline],
])('the contenders of a benchmark keep making the same decisions (%#)', (...makers) => {
  const [ours, theirs] = makers.map((make) => {
    const contender = make(30);
    return Array.from({ length: 200 }, () => (contender.step(), contender.checksum()));
  });
  expect(ours).toEqual(theirs);
  expect(new Set(ours).size).toBeGreaterThan(5);
});
