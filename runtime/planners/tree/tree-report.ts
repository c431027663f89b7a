import type { DetailSchema, DetailSource } from '../../agents/details.ts';
import {
  DIGIT_BASE,
  DIGITS_A_FIELD,
  digitsField,
  dueField,
  TREE_SCHEMA,
  type TreeDefinition,
} from '../tree-details.ts';
import { runsOf } from './agent-trees.ts';
import type { FlatTree } from './flat-tree.ts';
import type { TreeRun } from './tree-run.ts';

interface Form {
  readonly schema: DetailSchema;
  /** The nodes whose deadlines follow the digits. */
  readonly timers: readonly number[];
  readonly values: Float64Array;
}

const forms = /* @__PURE__ */ new WeakMap<FlatTree, Form>();

/** Tells the tracer how a run stands, unless that is what it was last told. */
export function report(run: TreeRun): void {
  const { tracer } = run.agent;
  if (tracer === null) return;
  const { schema, values } = fill(run);
  if (remember(run, values)) tracer.detail(run.agent, schema, run.subject, values);
}

/** Keeps what the tracer is told. False if that is what it was told last. */
function remember(run: TreeRun, values: Float64Array): boolean {
  let isNews = run.reported === undefined;
  const reported = (run.reported ??= Array.from(values));
  for (let field = 0; field < values.length; field++) {
    isNews ||= reported[field] !== values[field];
    reported[field] = values[field];
  }
  return isNews;
}

/** Restates the trees of an agent, for a keyframe or a live scene. */
export const treeDetails: DetailSource = {
  describe(agent, sink) {
    const runs = runsOf(agent);
    for (let subject = 0; subject < runs.length; subject++) {
      const { schema, values } = fill(runs[subject]);
      // A tracer that comes late starts from this, and not from what an earlier one was told.
      if (sink === agent.tracer) remember(runs[subject], values);
      sink.detail(agent, schema, subject, values);
    }
  },
};

function fill(run: TreeRun): Form {
  const { tree, numbers } = run;
  const form = forms.get(tree) ?? makeForm(tree);
  const { timers, values } = form;
  values.fill(0);
  for (let place = tree.nodes.length + tree.conditions.length - 1; place >= 0; place--) {
    const field = Math.floor(place / DIGITS_A_FIELD);
    values[field] = values[field] * DIGIT_BASE + run.markAt(place);
  }
  const first = values.length - timers.length;
  for (let timer = 0; timer < timers.length; timer++)
    values[first + timer] = numbers[timers[timer]];
  return form;
}

function makeForm(tree: FlatTree): Form {
  const { nodes, conditions } = tree;
  const timers = nodes
    .filter(({ type }) => type === 'cooldown' || type === 'timeLimit')
    .map(({ index }) => index);
  const length = Math.ceil((nodes.length + conditions.length) / DIGITS_A_FIELD);
  const names = [...Array.from({ length }, (_, at) => digitsField(at)), ...timers.map(dueField)];
  const schema: DetailSchema = {
    name: TREE_SCHEMA,
    subject: 'number',
    fields: names.map((name) => ({ name })),
    definition: JSON.stringify(definitionOf(tree)),
  };
  const form = { schema, timers, values: new Float64Array(names.length) };
  forms.set(tree, form);
  return form;
}

function definitionOf({ name, nodes }: FlatTree): TreeDefinition {
  const stacks = [...new Set(nodes.map(({ stack }) => stack))];
  return {
    name,
    nodes: nodes.map(({ type, label, parent, stack, scope, settings }) => ({
      type,
      label,
      parent: parent?.index ?? -1,
      stack: stacks.indexOf(stack),
      conditions: settings.conditions?.map((condition) => condition.toJSON()),
      needs: settings.needs,
      aborts: settings.aborts,
      sensor: settings.sensor,
      scope,
    })),
    stacks,
  };
}
