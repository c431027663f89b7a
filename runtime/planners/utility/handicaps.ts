import type { Agent } from '../../agents/agent.ts';
import { TIME_SLACK } from '../../values/time-slack.ts';
import type { Option } from './options.ts';
import { mix } from './outline.ts';
import type { Scorer } from './scorer.ts';

/** What sets one agent's options back, whatever they score: its cooldowns and its luck. */
export class Handicaps {
  /** When each option's cooldown ends. Absent if none has one. */
  readonly #readyAt: Float64Array | undefined;
  /** Absent unless the pick is weighted. */
  readonly #luck: Float64Array | undefined;

  constructor({ options, cools, draws }: Scorer) {
    this.#readyAt = cools ? new Float64Array(options.length) : undefined;
    this.#luck = draws ? new Float64Array(options.length) : undefined;
  }

  /** Works out each option's standing, and adds the cooldowns to an outline. */
  apply(agent: Agent, options: readonly Option[], isStarting: boolean, vetoes: number): number {
    const readyAt = this.#readyAt;
    const luck = this.#luck;
    let outline = vetoes;

    for (let place = 0; place < options.length; place++) {
      const option = options[place];
      let { score } = option;
      if (readyAt !== undefined) {
        const isCooling = agent.ai.time < readyAt[place] - TIME_SLACK;
        option.readyAt = isCooling ? readyAt[place] : 0;
        if (isCooling) outline = mix(outline, place + 1);
        if (isCooling) score = 0;
      }
      if (luck !== undefined) {
        // An exponential race: the best of score times luck wins in proportion to its score. Luck
        // lasts for a run of the set, so that deciding again is not throwing the dice again.
        if (isStarting) luck[place] = -1 / Math.log(agent.random() + Number.MIN_VALUE);
        score *= option.luck = luck[place];
      }
      option.standing = score;
    }
    return outline;
  }

  /** Starts an option's cooldown, if it has one. */
  coolDown(agent: Agent, option: Option): void {
    if (option.cooldown > 0) this.#readyAt![option.place] = agent.ai.time + option.cooldown;
  }

  /** The same, as part of the decision that is being made. */
  drop(agent: Agent, option: Option): void {
    this.coolDown(agent, option);
    if (option.cooldown > 0) option.readyAt = this.#readyAt![option.place];
  }
}
