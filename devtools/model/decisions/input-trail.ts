import type { History } from '../../../runtime/history/history.ts';
import type { MomentView } from '../../../runtime/history/moment-view.ts';
import type { KeyAddress } from '../../../runtime/protocol/decisions/parts.ts';
import type { Writer } from '../../../runtime/protocol/descriptions.ts';
import type { BoardInfo, KeyInfo } from '../../../runtime/protocol/world-view.ts';
import type { Value } from '../../../runtime/values/value-type.ts';
import { sensesOf, type Sighting } from '../senses.ts';

/** A key that a decision reads, at one moment. */
export interface Input {
  readonly board: BoardInfo;
  readonly key: KeyInfo;
  readonly slot: number;
  readonly value: Value | undefined;
}

/** What lies behind an input. */
export interface InputTrail extends Input {
  /** Who last changed it, or if nobody has, the sensor that is meant to. */
  readonly writer: Writer | undefined;
  readonly changedAt: number | undefined;
  /** If a target sensor writes it and the agent has senses: their verdicts on tracked entities. */
  readonly sightings: readonly Sighting[] | undefined;
}

/** Undefined if the key's board is not recorded, such as one that was never shared. */
export function inputOf(
  moment: MomentView,
  agent: BoardInfo,
  address: KeyAddress,
): Input | undefined {
  const boards =
    address.shared === undefined
      ? [agent]
      : moment.shared.filter(({ name }) => name === address.shared);
  for (const board of boards) {
    const slot = board.keys.findIndex(({ name }) => name === address.key);
    if (slot >= 0)
      return { board, slot, key: board.keys[slot], value: moment.valueOf(board, slot) };
  }
  return undefined;
}

export function trailOf(moment: MomentView, agent: BoardInfo, input: Input): InputTrail {
  const { board, slot, key, value } = input;
  const { writer: last, changedAt } = moment.stateOf(board, slot);
  const sensors = last === undefined && board.role === 'agent' ? moment.sensors(agent) : [];
  const writer =
    last ?? sensors.find(({ sensor }) => sensor.sensor.keys.includes(key.name))?.sensor;
  const senses = writer?.sensor?.kind === 'local target' ? sensesOf(moment, agent) : undefined;
  // Once the sensor has found something, the verdicts on other things explain nothing.
  const sightings = senses?.abilities.length
    ? senses.sightings.filter(({ entity }) => entity === (value ?? entity))
    : undefined;
  return { ...input, writer, changedAt, sightings };
}

export function stackOfWriter(history: History, writer: Writer | undefined): string | undefined {
  return writer && history.segments.at(0)?.dictionary.sites.get(writer);
}

/** Where the action of this name is in the source, if it has run and no other has its name. */
export function stackOfAction(history: History, action: string): string | undefined {
  const sites = [...(history.segments.at(0)?.dictionary.sites ?? [])];
  const named = sites.filter(([{ kind, name }]) => kind === 'action' && name === action);
  return named.length === 1 ? named[0][1] : undefined;
}
