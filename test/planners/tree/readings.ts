import type { MomentView } from '../../../runtime/history/moment-view.ts';
import {
  readTree,
  TREE_SCHEMA,
  type NodeDefinition,
  type NodeReading,
  type TreeDefinition,
} from '../../../runtime/planners/tree-details.ts';

/** What the debugger knows of each of an agent's trees at a moment, node by node. */
export function treesAt(moment: MomentView, entity: number): (NodeDefinition & NodeReading)[][] {
  const agent = moment.agents.find((one) => one.entity === entity)!;
  return moment
    .detailsOf(agent)
    .filter(({ schema }) => schema === TREE_SCHEMA)
    .map(({ definition, fields }) => {
      const tree = JSON.parse(definition!) as TreeDefinition;
      return readTree(tree, fields).map((reading, index) => ({ ...tree.nodes[index], ...reading }));
    });
}
