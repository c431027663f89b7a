import type { AiSystem } from 'boardsight';
import { inspect, type Inspector } from 'boardsight/debug';
import { createVillage } from '../../../demo/village/create-village.ts';
import { lengthOf, Op, opOf } from '../../../runtime/protocol/events.ts';
import { Link } from '../../../runtime/protocol/link.ts';
import { idleSystem, writes } from '../boards/boardsight.ts';

/** The workload's writes, or the village, whose trace has all sorts of events. */
export type Source = 'writes' | 'village';

export interface Played {
  readonly ai: AiSystem;
  readonly inspector: Inspector;
  readonly events: number;
  readonly changedWrites: number;
}

export type Take = (segment: number, words: Int32Array) => void;

/** Reads a game's trace as a panel does, but never falls behind. */
export function readTrace(inspector: Inspector, take: Take): Link {
  const link = new Link(inspector);
  link.start((message) => {
    if (message.type === 'batch') take(message.segment, message.words);
  });
  link.send({ type: 'credit', bytes: 1e15 });
  return link;
}

function gameOf(source: Source, agents: number): { readonly ai: AiSystem; step(): unknown } {
  if (source === 'village') return createVillage({ seed: 1, population: agents });
  const ai = idleSystem();
  return { ai, ...writes(agents, ai) };
}

/** Records a game, dropping nothing, until its trace has at least this many events. */
export function play(source: Source, agents: number, least: number, take?: Take): Played {
  const game = gameOf(source, agents);
  const inspector = inspect(game.ai, { keep: 'all' });
  let events = 0;
  let changedWrites = 0;
  const link = readTrace(inspector, (segment, words) => {
    for (let at = 0; at < words.length; at += lengthOf(words[at])) {
      const op = opOf(words[at]);
      if (op > Op.unchanged && op <= Op.cleared) changedWrites++;
      events++;
    }
    take?.(segment, words);
  });
  const isEnough = (): boolean => events >= least;
  while (!isEnough()) game.step();
  link.close();
  return { ai: game.ai, inspector, events, changedWrites };
}
