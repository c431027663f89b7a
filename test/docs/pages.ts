import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { checkout } from '../support/checkout.ts';

const docs = readdirSync(join(checkout, 'docs')).filter((name) => name.endsWith('.md'));

/** The pages of the manual, from the checkout's root. */
export const pages = ['README.md', ...docs.map((name) => `docs/${name}`)];
