import type { Agent } from '../../agents/agent.ts';
import type { Key } from '../../board/key.ts';
import { describe, messageOf } from '../../values/describe.ts';
import { boardOf } from '../key-source.ts';
import type { Cell } from './curves.ts';
import type { Factor } from './factor.ts';

const measured = /* @__PURE__ */ new Float64Array(1);

/** Reads a factor's input into it, as NaN if it is unset. */
export function fetchInput(agent: Agent, factor: Factor): void {
  const { source, condition, twin } = factor;
  if (condition !== undefined) factor.input = condition.test(agent) ? 1 : 0;
  else if (source !== undefined) readKey(agent, factor);
  else if (twin !== undefined) factor.input = twin.input;
  else askSensor(agent, factor);
}

/** Runs a curve of the game's own on the cell. */
export function applyCurve({ curve, title }: Factor, cell: Cell): void {
  try {
    cell.value = checkNumber(curve!(cell.value));
  } catch (cause) {
    throw new Error(`The curve of ${title} failed: ${messageOf(cause)}`, { cause });
  }
}

function readKey(agent: Agent, factor: Factor): void {
  const board = boardOf(agent, factor.source!);
  const { key } = factor.source!;
  if (!board.isSet(key)) factor.input = Number.NaN;
  else if (key.type === 'float') factor.input = board.getFloat(key as Key<'float'>);
  else if (key.type === 'int') factor.input = board.getInt(key as Key<'int'>);
  else if (key.type === 'bool') factor.input = board.getBool(key as Key<'bool'>) ? 1 : 0;
  else factor.input = board.getEntity(key as Key<'entity'>) === null ? 0 : 1;
}

function askSensor(agent: Agent, factor: Factor): void {
  const { sensor, title } = factor;
  try {
    if (sensor!.measureInto !== undefined) {
      sensor!.measureInto(agent, measured);
      factor.input = measured[0];
      return;
    }
    const answer: unknown = sensor!(agent);
    if (answer === undefined || answer === null) factor.input = Number.NaN;
    else factor.input = typeof answer === 'boolean' ? +answer : checkNumber(answer);
  } catch (cause) {
    throw new Error(`The sensor of ${title} failed: ${messageOf(cause)}`, { cause });
  }
}

function checkNumber(answer: unknown): number {
  if (typeof answer === 'number') return answer;
  throw new TypeError(`it returned ${describe(answer)}, which is not a number.`);
}
