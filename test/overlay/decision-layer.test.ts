import { expect, test } from 'vitest';
import { Composer } from '../../overlay/frame/composer.ts';
import { decisionLayer } from '../../overlay/layers/decision-layer.ts';
import { centreOf, overlaps } from '../../overlay/shapes/rect.ts';
import type { History } from '../../runtime/history/history.ts';
import { pastScene } from '../../runtime/history/past-scene.ts';
import { recordKeep, standingsAt } from '../devtools/watched-keep.ts';
import { shapesOf, viewOf, wordsOf } from './scenes.ts';

function card(history: History, name: string, tick?: number): string {
  const { moment, agent } = standingsAt(history, name, tick);
  const view = { layers: [decisionLayer], selected: agent.serial };
  return wordsOf(shapesOf(pastScene(history, moment, [agent.serial]), view)).join(' | ');
}

test('a tree shows its active path, the branches beside it, and a planner inside it', () => {
  const { history, facts, run } = recordKeep();
  facts.wolfX = 5;
  run();
  expect(card(history, 'guard', 3)).toBe(
    'guard | duty | selector | foe has an entity | chase | watch.alarm is true | draw | ' +
      'and fear < 0.5 | leisure | leisure | eat | 0.5 | hunger | 0.5 | hide: fear | veto | ' +
      'nap: tiredness | veto | whittle | 0.3',
  );
  expect(card(history, 'guard')).toBe(
    'guard | duty | selector | foe has an entity | time limit 60 s | 59.5 s | chase | ' +
      'watch.alarm is true | draw | and fear < 0.5 | leisure',
  );
});

test('a plan shows its unmet needs, and a failed search what was missing', () => {
  const { history, facts, run } = recordKeep();
  expect(card(history, 'smith')).toBe(
    'smith | smithing | calm | met | armed | planned | 1. mine | 2. forge | ore >= 1 | ' + 'needed',
  );
  facts.hasPick = false;
  run();
  expect(card(history, 'smith')).toBe(
    'smith | smithing · not running | calm | met | armed | unreachable | ' +
      'hasPick is true | missing',
  );
});

test("the card stands clear of the agent's keys, and a click on it picks the agent", () => {
  const { history } = recordKeep();
  const { moment, agent } = standingsAt(history, 'guard');
  const composer = new Composer();
  composer.compose(pastScene(history, moment, [agent.serial]), viewOf({ selected: agent.serial }));
  const [keys, decision] = [1, -1].map((sign) => composer.placements.get(sign * agent.serial)!);
  expect(overlaps(keys, decision)).toBe(false);
  expect(composer.cardAt(centreOf(decision))).toBe(agent.serial);
});
