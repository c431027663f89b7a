import { inspect, type Inspector } from 'boardsight/debug';
import { expect, onTestFinished } from 'vitest';
import { boardRows, type KeyRow } from '../../devtools/model/board-rows.ts';
import { HistoryCap } from '../../devtools/model/history-cap.ts';
import { PanelModel } from '../../devtools/model/panel-model.ts';
import type { Memory } from '../../devtools/model/memory.ts';
import type { Session } from '../../devtools/model/session.ts';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import type { BoardInfo } from '../../runtime/protocol/world-view.ts';
import { createCamp, type Camp } from './camp.ts';

export const ORIGIN = 'http://game.test';

export interface RunningCamp extends Camp {
  readonly inspector: Inspector;
}

export function startCamp(name = 'camp', extras = 0): RunningCamp {
  const camp = createCamp(extras);
  const inspector = inspect(camp.ai, { name, declarations: camp.declarations });
  onTestFinished(() => inspector.dispose());
  return { ...camp, inspector };
}

export function newMemory(): Memory {
  const kept = new Map<string, string>();
  return { getItem: (key) => kept.get(key) ?? null, setItem: (key, value) => kept.set(key, value) };
}

export function openModel(memory = newMemory()): PanelModel {
  const model = new PanelModel(memory, new HistoryCap(memory));
  model.visible.value = true;
  onTestFinished(() => model.dispose());
  return model;
}

/** Steps the game, and waits until the panel shows that tick. */
export async function advance({ ai }: Camp, session: Session, steps = 1): Promise<MomentView> {
  for (let step = 0; step < steps; step++) ai.step(0.05);
  await expect.poll(() => session.moment.value?.tick, { timeout: 20_000 }).toBe(ai.tick);
  return session.moment.value!;
}

/** A camp that a panel's model shows, one tick in. */
export async function watchCamp(
  extras = 0,
  memory = newMemory(),
): Promise<{ camp: RunningCamp; model: PanelModel; session: Session }> {
  const camp = startCamp('camp', extras);
  const model = openModel(memory);
  model.games.offer(camp.inspector, ORIGIN);
  const session = model.session.value!;
  await advance(camp, session);
  return { camp, model, session };
}

export function boardNamed(session: Session, name: string): BoardInfo {
  const { agents, shared } = session.moment.value!;
  return [...agents, ...shared].find((board) => board.name === name)!;
}

export function rowOf(session: Session, board: string, key: string): KeyRow {
  return boardRows(session.moment.value!, boardNamed(session, board))
    .flatMap(({ rows }) => rows)
    .find((row) => row.key.name === key)!;
}
