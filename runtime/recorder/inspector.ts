import { AiSystem } from '../agents/ai-system.ts';
import type { Declarations } from '../agents/declarations.ts';
import { directChannel, type Channel } from '../protocol/channel.ts';
import { randomName } from '../protocol/link.ts';
import type { ProgressOptions } from '../protocol/recording-pace.ts';
import { checkOptions } from '../values/checks.ts';
import { describe } from '../values/describe.ts';
import { isInt, type Entity } from '../values/value-type.ts';
import { BreakpointSet } from './breakpoint-set.ts';
import { Connection } from './connection.ts';
import { Controls } from './controls.ts';
import { dial } from './dial.ts';
import { listenForExtension } from './extension-door.ts';
import { rulesOf, type FindingOptions } from './finding-rules.ts';
import type { Game } from './guest.ts';
import { Recorder } from './recorder.ts';
import { hostRelays } from './relay-host.ts';
import { Stage } from './stage.ts';
import { clip } from './tape.ts';

export interface InspectOptions {
  /** What the panel calls the game. */
  readonly name?: string;
  /** How many bytes of the past the game keeps: 64 MB by default. */
  readonly keep?: number | 'all';
  /** The table that the Declared tab shows, if it is not the one that the whole program shares. */
  readonly declarations?: Declarations;
  readonly findings?: FindingOptions;
}

export interface ConnectOptions {
  /** The reader sees everything, and the game refuses whatever would change it or its overlay. */
  readonly readOnly?: boolean;
}

const inspectors = new WeakMap<AiSystem, Inspector>();

/**
 * Starts to record a system, and lets the browser extension find it. A system has one inspector:
 * until that is disposed, another call gives the same one, with all options but `name` applied anew.
 */
export function inspect(ai: AiSystem, options: InspectOptions = {}): Inspector {
  checkSystem(ai, 'inspect');
  checkOptions(options, 'inspect', ['name', 'keep', 'declarations', 'findings']);
  const { name = 'game', keep, declarations, findings } = options;
  if (keep !== undefined && keep !== 'all' && !(typeof keep === 'number' && keep > 0)) {
    throw new RangeError(`keep is a number of bytes above 0, or 'all', not ${describe(keep)}.`);
  }
  const rules = findings && rulesOf(findings);
  const bytes = keep === 'all' ? Infinity : keep;
  const inspector = inspectors.get(ai) ?? new Inspector(ai, name, bytes);
  inspectors.set(ai, inspector);

  const { ring, glossary } = inspector.recorder;
  if (bytes !== undefined) ring.keep = bytes;
  if (declarations !== undefined) glossary.declarations = declarations;
  if (rules !== undefined) glossary.setRules(rules);
  return inspector;
}

export function checkSystem(ai: AiSystem, caller: string): void {
  if (!(ai instanceof AiSystem)) {
    throw new TypeError(`${caller} takes an AiSystem, not ${describe(ai)}.`);
  }
}

/** A misspelt or mistyped option must not leave a game open to changes. */
function isReadOnly(options: ConnectOptions, caller: string): boolean {
  checkOptions(options, caller, ['readOnly']);
  const { readOnly = false } = options;
  if (typeof readOnly === 'boolean') return readOnly;
  throw new TypeError(`readOnly is true or false, not ${describe(readOnly)}.`);
}

/** Serves the recording of one system to panels and overlays, and obeys them. */
export class Inspector {
  /** Each with what to do as it ends. */
  readonly #connections = new Map<Connection, (() => void) | undefined>();
  /** The call that hangs up each address that is dialled. */
  readonly #calls = new Map<string, () => void>();
  readonly #stopListening: () => void;
  #game: Game | undefined;

  /** @internal */
  constructor(ai: AiSystem, name: string, keep: number | undefined) {
    const recorder = Recorder.acquire(ai, keep);
    const controls = new Controls(recorder, () =>
      this.#connections.forEach((_onEnd, one) => one.sendStatus()),
    );
    const breakpoints = new BreakpointSet(recorder, controls);
    recorder.onFault = (): void => this.#connections.forEach((_end, one) => this.#disconnect(one));
    const sweep = recorder.fuse.guard(() => breakpoints.sweep());
    recorder.afterStep = sweep;
    recorder.mayStep = (): boolean => {
      // The game's own code may have written since the last step.
      sweep();
      return controls.mayStep();
    };
    this.#game = {
      name: clip(String(name)),
      run: randomName(),
      recorder,
      controls,
      breakpoints,
      stage: new Stage(recorder),
    };
    this.#stopListening = listenForExtension((channel) => this.connect(channel));
  }

  /** @internal */
  get recorder(): Recorder {
    return this.#live().recorder;
  }

  /**
   * Serves a channel: a `MessagePort`, or a worker's `self`, whose page calls `inspectWorker`.
   * Returns the call that disconnects it.
   */
  connect(channel: Channel, options: ConnectOptions = {}): () => void {
    const readOnly = isReadOnly(options, 'connect');
    const connection = this.#serve(channel, readOnly);
    const stopRelays = hostRelays(channel, (lane, onGone) => {
      const relayed = this.#serve(lane, readOnly, onGone);
      return () => this.#disconnect(relayed);
    });
    this.#connections.set(connection, stopRelays);
    connection.announce();
    return () => this.#disconnect(connection);
  }

  /**
   * Serves the panel of `boardsight open` over a WebSocket, which it keeps up by itself. Dialling an
   * address again replaces the earlier call. Returns the call that hangs up.
   */
  dial(address: string | URL, options: ConnectOptions = {}): () => void {
    this.#live();
    const readOnly = isReadOnly(options, 'dial');
    const key = String(address);
    this.#calls.get(key)?.();
    const hangUp = dial(address, (channel) => this.connect(channel, { readOnly }));
    this.#calls.set(key, hangUp);
    return hangUp;
  }

  /** A channel for one reader in this thread. It delivers at once. */
  open(): Channel {
    const [ours, theirs] = directChannel();
    this.#serve(ours, false, () => {});
    return theirs;
  }

  /** Follows an entity that is no agent, such as the player, and records why agents see it or not. */
  track(entity: Entity): void {
    if (!isInt(entity)) throw new TypeError(`track takes an entity's id, not ${describe(entity)}.`);
    this.#live().recorder.setTracked(entity, true);
  }

  untrack(entity: Entity): void {
    this.#game?.recorder.setTracked(entity, false);
  }

  /** The bytes of a `.boardsight` file with all of the past that is kept. The game steps on meanwhile. */
  async save(options?: ProgressOptions): Promise<Uint8Array<ArrayBuffer>> {
    const { recorder, name } = this.#live();
    return recorder.save(name, options);
  }

  /** Stops recording, ends every hold, and lets go of the past. */
  dispose(): void {
    if (this.#game === undefined) return;
    const { recorder } = this.#game;
    this.#game = undefined;
    recorder.outlet.flush();
    for (const connection of this.#connections.keys()) this.#disconnect(connection);
    for (const hangUp of this.#calls.values()) hangUp();
    this.#calls.clear();
    this.#stopListening();
    for (const entity of recorder.tracked) recorder.setTracked(entity, false);
    recorder.release();
    inspectors.delete(recorder.ai);
  }

  /** With `onGone`, the channel is for one reader, and ends with its goodbye. */
  #serve(channel: Channel, readOnly: boolean, onGone?: () => void): Connection {
    const connection = new Connection(this.#live(), channel, readOnly, () => {
      if (onGone) this.#disconnect(connection);
    });
    this.#connections.set(connection, onGone);
    return connection;
  }

  #disconnect(connection: Connection): void {
    const onEnd = this.#connections.get(connection);
    if (this.#connections.delete(connection)) connection.close();
    onEnd?.();
  }

  #live(): Game {
    if (this.#game === undefined)
      throw new Error('This inspector was disposed. Call inspect again.');
    return this.#game;
  }
}
