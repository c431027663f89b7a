import { expect, test } from 'vitest';
import { AiSystem } from '../../runtime/index.ts';
import { Link, type GameSource } from '../../runtime/protocol/link.ts';

test.each([new AiSystem(), undefined, 'ws://localhost'])(
  'what is no inspector and no channel is refused with advice (%#)',
  (source) => {
    expect(() => new Link(source as unknown as GameSource)).toThrow('pass inspect(ai)');
  },
);
