import * as v from 'valibot';
import { GOAP_SCHEMA } from '../../planners/goap-details.ts';
import { TREE_SCHEMA } from '../../planners/tree-details.ts';
import { UTILITY_SCHEMA } from '../../planners/utility-details.ts';
import type { Detail } from '../world-view.ts';
import { decideGoap, goapSchema, type GoapDecision } from './goap.ts';
import type { Fields } from './parts.ts';
import { decideTree, treeSchema, type TreeDecision } from './tree.ts';
import { decideUtility, utilitySchema, type UtilityDecision } from './utility.ts';

/** A planner's detail whose definition is not what this version knows. */
interface UnreadableDecision {
  readonly is: 'unreadable';
  /** That of its schema. */
  readonly name: string;
  readonly problem: string;
}

/** How one planner stands for one agent. */
export type Decision = TreeDecision | UtilityDecision | GoapDecision | UnreadableDecision;

/** A decision among an agent's others. One that is not running is as it last stood. */
export type Standing = Decision & {
  /** The same from tick to tick, and for agents of one kind. */
  readonly id: string;
  readonly isRunning: boolean;
};

type Reader = (fields: Fields) => Decision;

const READERS = new Map<string, (json: unknown) => Reader>([
  [TREE_SCHEMA, readerOf(treeSchema, decideTree)],
  [UTILITY_SCHEMA, readerOf(utilitySchema, decideUtility)],
  [GOAP_SCHEMA, readerOf(goapSchema, decideGoap)],
]);

/** Definitions are read on every frame, and a game has few. Hot reloads add more without end. */
const MOST_KEPT = 256;
const kept = new Map<string, { schema: string; read: Reader }>();

export function isDecision({ schema }: Detail): boolean {
  return READERS.has(schema);
}

/** Undefined for a detail that is not a planner's. Never throws, whatever the game sent. */
export function decisionOf(detail: Detail): Decision | undefined {
  if (!isDecision(detail)) return undefined;
  const { schema, definition = '', fields } = detail;
  let known = kept.get(definition);
  if (known?.schema !== schema) {
    if (kept.size === MOST_KEPT) kept.clear();
    kept.set(definition, (known = { schema, read: check(schema, definition) }));
  }
  return known.read(fields);
}

/** An agent's planners: those that run, outermost first, and then the others. */
export function decisionsOf(details: readonly Detail[], running: readonly string[]): Standing[] {
  const all = details.flatMap((detail): Standing[] => {
    const decision = decisionOf(detail);
    if (decision === undefined) return [];
    const { is, name } = decision;
    const isRunning =
      is === 'tree' ? decision.nodes[0].state === 'running' : running.includes(name);
    return [{ ...decision, id: `${is} ${detail.subject} ${name}`, isRunning }];
  });
  const rank = ({ name, isRunning }: Standing): number =>
    isRunning ? running.indexOf(name) : running.length;
  return all.sort((one, other) => rank(one) - rank(other) || one.id.localeCompare(other.id));
}

function readerOf<Definition>(
  schema: v.GenericSchema<Definition>,
  decide: (definition: Definition, fields: Fields) => Decision,
): (json: unknown) => Reader {
  return (json) => {
    const definition = v.parse(schema, json);
    return (fields) => decide(definition, fields);
  };
}

function check(name: string, definition: string): Reader {
  try {
    return READERS.get(name)!(JSON.parse(definition));
  } catch (error) {
    return () => ({ is: 'unreadable', name, problem: (error as Error).message });
  }
}
