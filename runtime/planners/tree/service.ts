import type { Agent } from '../../agents/agent.ts';
import {
  BoundSensor,
  type Sensor,
  type SensorOptions,
  type TargetKeys,
  type TargetSensor,
} from '../../agents/sensor.ts';
import { NO_REASON } from '../../agents/system-tracer.ts';
import { callStack } from '../../board/call-stack.ts';
import { Key } from '../../board/key.ts';
import type { ValueType } from '../../values/value-type.ts';
import type { FlatNode } from './flat-tree.ts';
import { RUNNING } from './states.ts';
import { TreeNode, type Branch, type Rules } from './tree-node.ts';
import type { TreeRun } from './tree-run.ts';

/**
 * Runs a sensor as its child is entered, and then on its interval while the child runs. The keys
 * keep their last values afterwards. If the sensor throws, the service fails.
 */
export function service<Type extends ValueType>(
  key: Key<Type>,
  sensor: Sensor<NoInfer<Type>>,
  child: Branch,
  options?: SensorOptions,
): TreeNode;
export function service(
  keys: TargetKeys,
  sensor: TargetSensor,
  child: Branch,
  options?: SensorOptions,
): TreeNode;
export function service(
  keys: Key | TargetKeys,
  measure: Sensor | TargetSensor,
  child: Branch,
  options?: SensorOptions,
): TreeNode {
  const site = callStack();
  const settle: TreeNode['settle'] = () => {
    const kind = keys instanceof Key ? 'local' : 'local target';
    // The debugger links the sensor to this call, and not to the build of the tree.
    const sensor = Object.assign(new BoundSensor<Agent>(kind, keys, measure, options), { site });
    const { name, interval } = sensor;
    return {
      label: `service ${name}${interval === 0 ? '' : ` every ${interval} s`}`,
      rules: rulesOf(sensor),
      sensor: { name, keys: sensor.keys.map((key) => key.name) },
      writes: sensor.keys,
    };
  };
  return new TreeNode('service', [child], settle, site);
}

function rulesOf(sensor: BoundSensor<Agent>): Rules {
  const span = { seconds: sensor.interval };

  /** False if the sensor threw. */
  function sense(run: TreeRun, node: FlatNode): boolean {
    const { agent } = run;
    const { tracer } = agent.board;
    run.acting = node;
    run.schedule(node, span);
    tracer?.enterPass(agent);
    tracer?.running(sensor, agent);
    try {
      sensor.run(agent, agent.board);
      return true;
    } catch (error) {
      agent.ai.faults.add(error, `Sensor "${sensor.name}"`, agent);
      return false;
    } finally {
      tracer?.leavePass();
    }
  }

  return {
    enter(run, node, delta) {
      if (sense(run, node)) return run.enter(node.children[0], delta);
      run.culprit = node;
      return 'failed';
    },
    review(run, node) {
      if (run.markAt(node.index) !== RUNNING || !run.isDue(node)) return;
      if (!sense(run, node)) run.interrupt(node, NO_REASON);
    },
  };
}
