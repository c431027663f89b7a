import type { Agent } from '../../agents/agent.ts';
import { callStack } from '../../board/call-stack.ts';
import type { Key } from '../../board/key.ts';
import { describe, messageOf } from '../../values/describe.ts';
import { fits, type Input } from '../../values/value-type.ts';
import type { BoardRecorder } from '../board-recorder.ts';
import type { Life } from './census.ts';
import { Field, MISFIT } from './field.ts';
import { backings, type Backing, type Meddling } from './host.ts';
import type { Watchable } from './options.ts';
import type { Place } from './place.ts';
import type { WatchedKind } from './watched-kind.ts';
import { Watchpoint } from './watchpoint.ts';

/** Keeps one thing of the game's and its board the same, whichever of them changes. */
export class WatchedAgent implements Backing {
  readonly life: Life;
  readonly kind: WatchedKind;
  readonly agent: Agent;
  stack: string | undefined;
  /** By key index. Undefined unless the debugger meddles, so that most agents pay nothing. */
  #points: Map<number, Watchpoint> | undefined;
  /** A thing that is being destroyed may throw, which is nobody's mistake. */
  #isEnding = false;
  #isToldHeld = false;

  constructor(life: Life, kind: WatchedKind, agent: Agent) {
    this.life = life;
    this.kind = kind;
    this.agent = agent;
    backings.set(agent.board, this);
  }

  read(thing: Watchable | undefined = this.life.thing): void {
    if (thing === undefined) return;
    const { fields, doing } = this.kind;
    for (let at = 0; at < fields.length; at++) {
      if (fields[at] !== doing) this.#readField(fields[at], thing, false);
    }
    // It comes last, so that Why lists the frame's other changes as just before it.
    if (doing instanceof Field) return this.#readField(doing, thing, false);
    if (doing !== undefined) this.#showDoing(doing);
  }

  /** Reads as the game's code that is now running left it, so that the stack is that code's. */
  readNow(): void {
    if (this.#points !== undefined) this.stack = callStack();
    this.read();
    this.stack = undefined;
  }

  mayFreeze(name: string): boolean {
    const field = this.kind.fields.find(({ key }) => key.name === name);
    try {
      if (field?.isWritable(this.life.thing!) !== false) return true;
      this.#refuseFreeze(name, 'it is read-only. Give the field a set function.');
    } catch (error) {
      this.#refuseFreeze(name, messageOf(error));
    }
    return false;
  }

  meddle(wantedOf: (key: Key) => Meddling): void {
    for (const field of this.kind.fields) {
      const wanted = wantedOf(field.key);
      const { index } = field.key;
      const old = this.#points?.get(index);
      if (wanted.frozen || wanted.capturing || wanted.stopping) {
        const point = old ?? new Watchpoint(field, wanted, (was) => this.#assigned(field, was));
        point.wanted = wanted;
        (this.#points ??= new Map()).set(index, point);
        this.#bind(point);
      } else {
        old?.release();
        this.#points?.delete(index);
      }
    }
    if (this.#points?.size === 0) this.#points = undefined;
  }

  edit(key: Key, value: Input | undefined): void {
    const field = this.kind.fields[key.index];
    const { thing } = this.life;
    try {
      if (thing === undefined) throw new Error('the object is gone.');
      if (value !== undefined && !fits(key.type, value)) {
        throw new TypeError(`${describe(value)} is no ${key.type}.`);
      }
      this.#assign(field, thing, value);
    } catch (error) {
      throw new Error(`"${key.name}" cannot be edited: ${messageOf(error)}`, { cause: error });
    }
    // The game's setter may have clamped it, and the board shows what the object has.
    this.#show(field, this.#valueOf(field, thing));
    this.read(thing);
  }

  tellHeld(held: boolean): void {
    const { thing } = this.life;
    if (held === this.#isToldHeld || thing === undefined) return;
    this.#isToldHeld = held;
    try {
      this.kind.options.onHold?.(thing, held);
    } catch (error) {
      this.kind.complaints.once('onHold', `onHold threw: ${messageOf(error)}.`, this.agent.board);
    }
  }

  /** Takes the thing's last values if they are still its own, and leaves it as it was. */
  end(withLastValues: boolean): void {
    this.#isEnding = true;
    for (const point of this.#points?.values() ?? []) point.release();
    this.#points = undefined;
    if (withLastValues) this.read();
    this.tellHeld(false);
    backings.delete(this.agent.board);
    this.agent.ai.remove(this.agent.entity);
  }

  #assigned(field: Field, wasBlocked: boolean): void {
    const { thing } = this.life;
    const point = this.#points?.get(field.key.index);
    if (thing === undefined || point === undefined) return;
    if (point.wanted.capturing) this.stack = callStack();
    // Under a freeze, any write is recorded as blocked.
    if (wasBlocked) this.#show(field, this.agent.board.get(field.key));
    else this.#readField(field, thing, true);
    this.stack = undefined;
  }

  #readField(field: Field, thing: Watchable, wasAssigned: boolean): void {
    const { board } = this.agent;
    const point = this.#points?.get(field.key.index);
    if (point?.isDeaf) return;
    if (point !== undefined) this.#bind(point);
    const value = this.#valueOf(field, thing);
    if (this.#isEnding && value === undefined) return;
    const isNew = !field.isOn(board, value);
    if (isNew || wasAssigned) this.#show(field, value);
    if (!isNew || point === undefined) return;
    if (point.wanted.capturing && this.stack === undefined) {
      const advice = 'To capture its stack, call changed(thing) where it changes.';
      this.#complain(field.key.name, 'tap', `changed with no assignment to hear. ${advice}`);
    }
    if (point.wanted.frozen) this.#putBack(field, thing);
  }

  #valueOf(field: Field, thing: Watchable): Input | undefined {
    const { name, type } = field.key;
    try {
      const raw = field.place.get(thing);
      const value = field.convert(raw, thing);
      if (value !== MISFIT) return value;
      if (this.kind.complaints.has(`read ${name}`)) return undefined;
      this.#complain(name, 'read', `is ${describe(raw)}, which is no ${type}. It shows as unset.`);
    } catch (error) {
      this.#complain(name, 'read', `cannot be read: ${messageOf(error)}. It shows as unset.`);
    }
    return undefined;
  }

  #show(field: Field, value: Input | undefined): void {
    const { agent } = this;
    // A getter or a setter of the game's may have removed it.
    if (agent.removed) return;
    if (value === undefined) agent.board.clear(field.key);
    else agent.board.set(field.key, value);
    if (field === this.kind.doing) this.#showDoing(field);
  }

  /** A field is taken from the board, where a freeze or a misfit has had its effect. */
  #showDoing(source: Field | Place): void {
    const { agent } = this;
    let name: string | undefined;
    try {
      const raw =
        source instanceof Field ? agent.board.get(source.key) : source.get(this.life.thing!);
      if (raw !== undefined && raw !== null) name = this.kind.doingNames.nameOf(raw);
    } catch (error) {
      // It is about to go, and what it last did says more than nothing would.
      if (this.#isEnding) return;
      this.#complain('doing', 'read', `cannot be read: ${messageOf(error)}. It shows as nothing.`);
    }
    agent.setDoing(name);
  }

  /** For a change that no tap could stop. If it cannot be undone, the board must not hide it. */
  #putBack(field: Field, thing: Watchable): void {
    const { board } = this.agent;
    try {
      this.#assign(field, thing, board.get(field.key));
      // Inside the game's own code, a set may have to wait its turn.
      if (this.stack !== undefined || field.isOn(board, this.#valueOf(field, thing))) return;
      throw new Error('it did not take the value back.');
    } catch (error) {
      this.#refuseFreeze(field.key.name, messageOf(error));
      (board.tracer as unknown as BoardRecorder | null)?.interception.thaw(board, field.key.name);
      this.#show(field, this.#valueOf(field, thing));
    }
  }

  #assign(field: Field, thing: Watchable, value: Input | undefined): void {
    const point = this.#points?.get(field.key.index);
    if (point) point.isDeaf = true;
    try {
      field.assign(thing, value);
    } finally {
      if (point) point.isDeaf = false;
    }
  }

  #bind(point: Watchpoint): void {
    const { thing } = this.life;
    try {
      if (thing !== undefined) point.bind(thing);
    } catch {
      // A getter on the way threw, which reading the field reports.
    }
  }

  #refuseFreeze(name: string, reason: string): void {
    const { board } = this.agent;
    const message = `"${name}" of ${this.agent.name} cannot be frozen: ${reason}`;
    if (this.kind.complaints.has(`freeze ${name}`)) board.tracer?.refused(board, message);
    this.kind.complaints.once(`freeze ${name}`, message, board);
  }

  #complain(name: string, topic: string, problem: string): void {
    if (this.#isEnding) return;
    const message = `"${name}" of ${this.agent.name} ${problem}`;
    this.kind.complaints.once(`${topic} ${name}`, message, this.agent.board);
  }
}
