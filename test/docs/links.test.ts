import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { checkout } from '../support/checkout.ts';
import { pages } from './pages.ts';

const proseOf = (file: string): string => readFileSync(file, 'utf8').replace(/```.*?```/gs, '');

function anchorsOf(file: string): string[] {
  return Array.from(proseOf(file).matchAll(/^#+ (.*)/gm), ([, heading]) => {
    return heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
  });
}

function leadsSomewhere(link: string, from: string): boolean {
  const [path, anchor] = link.split('#');
  const file = path === '' ? from : join(dirname(from), path);
  return existsSync(file) && (anchor === undefined || anchorsOf(file).includes(anchor));
}

test('every link within the README and the docs leads to a file and a heading', () => {
  const broken = pages.flatMap((page) => {
    const file = join(checkout, page);
    return Array.from(proseOf(file).matchAll(/\]\((?!\w+:)([^)]+)\)/g), ([, link]) => link)
      .filter((link) => !leadsSomewhere(link, file))
      .map((link) => `${page}: ${link}`);
  });

  expect(broken).toEqual([]);
});
