import { Blackboard } from '../board/blackboard.ts';
import { copyKey } from '../board/board-lifecycle.ts';
import type { Key } from '../board/key.ts';
import { TIME_SLACK } from '../values/time-slack.ts';
import type { ValueType } from '../values/value-type.ts';
import type { Agent } from './agent.ts';
import type { AiSystem } from './ai-system.ts';
import {
  BoundSensor,
  type GlobalSensor,
  type GlobalTargetSensor,
  type Sensor,
  type SensorOptions,
  type TargetKeys,
  type TargetSensor,
} from './sensor.ts';

/** What one global sensor last told one system. */
interface Answer {
  readonly board: Blackboard;
  /** False until it has answered, and after it throws. */
  good: boolean;
  due: number;
}

/** The sensors of a kind. Globals are applied first, then locals, each in the order added. */
export class SensorSet {
  /** @internal */
  readonly all: BoundSensor[] = [];
  readonly #globals: BoundSensor<AiSystem>[] = [];
  readonly #locals: BoundSensor<Agent>[] = [];
  readonly #answers = new WeakMap<AiSystem, Answer[]>();
  /** When each local sensor is next due for an agent. */
  readonly #due = new WeakMap<Agent, number[]>();
  #hasIntervals = false;

  /** Adds a sensor that measures a value for each agent. */
  add<Type extends ValueType>(
    key: Key<Type>,
    sensor: Sensor<NoInfer<Type>>,
    options?: SensorOptions,
  ): this {
    return this.#addLocal(new BoundSensor('local', key, sensor, options));
  }

  /** Adds a sensor that finds a target for each agent. */
  addTarget(keys: TargetKeys, sensor: TargetSensor, options?: SensorOptions): this {
    return this.#addLocal(new BoundSensor('local target', keys, sensor, options));
  }

  /** Adds a sensor that is asked once a step, for all agents. */
  addGlobal<Type extends ValueType>(
    key: Key<Type>,
    sensor: GlobalSensor<NoInfer<Type>>,
    options?: SensorOptions,
  ): this {
    return this.#addGlobal(new BoundSensor('global', key, sensor, options));
  }

  /** Adds a sensor that finds one target a step, for all agents. */
  addGlobalTarget(keys: TargetKeys, sensor: GlobalTargetSensor, options?: SensorOptions): this {
    return this.#addGlobal(new BoundSensor('global target', keys, sensor, options));
  }

  /** Asks the global sensors and keeps a copy of their answers. A step does this by itself. */
  begin(ai: AiSystem): void {
    const wasBusy = ai.occupy();
    ai.round++;
    this.ask(ai);
    ai.release(wasBusy);
  }

  /** Writes the globals' answers to an agent's board, then runs the locals. So does a step. */
  apply(agent: Agent): void {
    const wasBusy = agent.ai.occupy();
    if (!this.sense(agent)) agent.failure = '';
    agent.ai.release(wasBusy);
  }

  /** @internal */
  ask(ai: AiSystem): void {
    if (this.#globals.length === 0) return;
    let answers = this.#answers.get(ai);
    if (answers === undefined) this.#answers.set(ai, (answers = []));
    const { tracer, time } = ai;

    tracer?.enterPass(null);
    for (let index = 0; index < this.#globals.length; index++) {
      const sensor = this.#globals[index];
      const answer = (answers[index] ??= {
        board: new Blackboard(sensor.key.layout),
        good: false,
        due: -Infinity,
      });
      if (answer.good && time < answer.due) continue;
      answer.due = time + sensor.interval - TIME_SLACK;
      tracer?.running(sensor, null);
      try {
        sensor.run(ai, answer.board);
        answer.good = true;
      } catch (error) {
        answer.good = false;
        ai.faults.add(error, `Global sensor "${sensor.name}"`);
      }
    }
    tracer?.leavePass();
  }

  /** @internal False if a sensor threw, which ends the pass. */
  sense(agent: Agent): boolean {
    const { board, ai } = agent;
    const { tracer } = board;
    const answers = this.#globals.length === 0 ? undefined : this.#answers.get(ai);
    const due = this.#hasIntervals ? this.#dueOf(agent) : undefined;
    let current: BoundSensor | undefined;
    let good = true;

    tracer?.enterPass(agent);
    try {
      for (let index = 0; answers !== undefined && index < answers.length; index++) {
        if (!answers[index].good) continue;
        current = this.#globals[index];
        tracer?.applying(current, agent);
        applyAnswer(current, answers[index].board, board);
      }
      for (let index = 0; index < this.#locals.length; index++) {
        const sensor = (current = this.#locals[index]);
        if (due !== undefined && sensor.interval > 0) {
          if (ai.time < due[index]) continue;
          due[index] = ai.time + sensor.interval - TIME_SLACK;
        }
        if (tracer !== null) tracer.running(sensor, agent);
        sensor.run(agent, board);
      }
    } catch (error) {
      agent.failure = ai.faults.add(error, `Sensor "${current?.name}"`, agent);
      good = false;
    }
    tracer?.leavePass();
    return good;
  }

  #dueOf(agent: Agent): number[] {
    let due = this.#due.get(agent);
    if (due === undefined) this.#due.set(agent, (due = []));
    while (due.length < this.#locals.length) due.push(-Infinity);
    return due;
  }

  #addLocal(sensor: BoundSensor<Agent>): this {
    this.#hasIntervals ||= sensor.interval > 0;
    this.#locals.push(sensor);
    this.all.push(sensor);
    return this;
  }

  #addGlobal(sensor: BoundSensor<AiSystem>): this {
    this.all.splice(this.#globals.length, 0, sensor);
    this.#globals.push(sensor);
    return this;
  }
}

function applyAnswer(sensor: BoundSensor, answer: Blackboard, board: Blackboard): void {
  const { key, entityKey, lastKnownKey } = sensor;
  copyKey(answer, board, key);
  if (lastKnownKey !== undefined && answer.isSet(lastKnownKey))
    copyKey(answer, board, lastKnownKey);
  if (entityKey !== undefined) copyKey(answer, board, entityKey);
}
