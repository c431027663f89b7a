import type { KeyHints } from '../board/key.ts';
import { checkHints, checkSpec, Layout, type KeySpec } from '../board/layout.ts';
import { checkOptions } from '../values/checks.ts';
import { describe, messageOf } from '../values/describe.ts';
import type { ValueType } from '../values/value-type.ts';
import { ActionRegistry } from './action-registry.ts';
import { checkAction, checkStateSize, type Action, type AnyAction } from './action.ts';
import { Claims } from './claims.ts';
import { Evaluations, moduleOf, type Origin } from './origins.ts';

/** Makes an action from the keys of the layout that the host built. */
export type ActionFactory<State = unknown> = (layout: Layout) => Action<State>;

/** A key that a module declared. */
export interface KeyDeclaration extends KeyHints {
  readonly name: string;
  readonly type: ValueType;
  readonly origin: Origin | undefined;
}

/** An action that a module declared. */
export interface ActionDeclaration {
  readonly name: string;
  readonly factory: ActionFactory;
  readonly stateSize: number | undefined;
  readonly origin: Origin | undefined;
}

type ActionOptions = Partial<Pick<ActionDeclaration, 'stateSize' | 'origin'>>;

/** @internal Every declaration as plain data, with each winner ahead of those that lost to it. */
export interface DeclarationReport {
  keys: { name: string; type: ValueType; origin?: string; inForce: boolean }[];
  actions: { name: string; stateSize?: number; origin?: string; inForce: boolean }[];
}

/**
 * Keys and actions that modules declare as they load. The first declaration of a name is in force;
 * the others wait behind it, and the next takes over if it is evicted.
 */
export class Declarations {
  /** @internal Moves on every change. */
  revision = 0;
  readonly #keys = new Claims<KeyDeclaration>();
  readonly #actions = new Claims<ActionDeclaration>();
  readonly #evaluations = new Evaluations();

  /** The keys in force, sorted by name. */
  get keys(): KeyDeclaration[] {
    return this.#keys.winners();
  }

  /** The actions in force, sorted by name. */
  get actions(): ActionDeclaration[] {
    return this.#actions.winners();
  }

  /** Declares a key, by its type alone or with hints. True if this declaration is in force. */
  declareKey(name: string, spec: KeySpec, origin?: Origin): boolean {
    const declaration = { name, ...checkSpec(name, spec), origin };
    checkHints(name, spec);
    return this.#declare(this.#keys, declaration);
  }

  /** Declares an action, which is made once there is a layout. True if it is in force. */
  declareAction<State = DataView>(
    name: string,
    factory: ActionFactory<State>,
    options?: ActionOptions,
  ): boolean;
  declareAction(name: string, factory: ActionFactory, options?: ActionOptions): boolean;
  declareAction(name: string, factory: ActionFactory, options: ActionOptions = {}): boolean {
    checkOptions(options, 'declareAction', ['stateSize', 'origin']);
    const { stateSize, origin } = options;
    if (typeof factory !== 'function') {
      throw new TypeError(
        `The action ${describe(name)} is declared with a function from a layout to an action, ` +
          `not with ${describe(factory)}.`,
      );
    }
    checkStateSize(name, stateSize);
    return this.#declare(this.#actions, { name, factory, stateSize, origin });
  }

  /** A new layout of the keys in force. */
  buildLayout(): Layout {
    return new Layout(this.keys.map((key) => [key.name, key]));
  }

  /** Makes each action in force anew, against this layout. */
  buildRegistry(layout: Layout): ActionRegistry {
    if (!(layout instanceof Layout)) {
      throw new TypeError(`buildRegistry takes a layout, not ${describe(layout)}.`);
    }
    const { actions } = this;
    return new ActionRegistry(
      actions.map(({ name }) => name),
      actions.map((declaration) => make(declaration, layout)),
    );
  }

  /** Drops all that an origin declared. False if that was nothing. */
  evict(origin: Origin): boolean {
    const module = moduleOf(origin);
    if (module === undefined || this.#evaluations.isStale(module, origin)) return false;
    this.#evaluations.forget(module);
    return this.#drop(module);
  }

  /** @internal */
  report(): DeclarationReport {
    return {
      keys: this.#keys.all().map(({ declaration: { name, type }, module, inForce }) => {
        return { name, type, origin: module, inForce };
      }),
      actions: this.#actions.all().map(({ declaration: { name, stateSize }, module, inForce }) => {
        return { name, stateSize, origin: module, inForce };
      }),
    };
  }

  #declare<Declaration extends KeyDeclaration | ActionDeclaration>(
    claims: Claims<Declaration>,
    declaration: Declaration,
  ): boolean {
    const { name, origin } = declaration;
    if (typeof name !== 'string') {
      throw new TypeError(`A declaration's name is a string, not ${describe(name)}.`);
    }
    const module = moduleOf(origin);
    if (module !== undefined) {
      // A timer of the old module may still fire, and must not evict the new one.
      if (this.#evaluations.isStale(module, origin!)) return false;
      if (this.#evaluations.enter(module, origin!)) this.#drop(module);
    }
    this.revision++;
    return claims.add(Object.freeze(declaration), module);
  }

  #drop(module: string): boolean {
    const dropped = [this.#keys.evict(module), this.#actions.evict(module)].includes(true);
    if (dropped) this.revision++;
    return dropped;
  }
}

function make({ name, factory, stateSize, origin }: ActionDeclaration, layout: Layout): AnyAction {
  const module = moduleOf(origin);
  const culprit = `action "${name}"${module === undefined ? '' : ` from ${module}`}`;
  let action: AnyAction;
  try {
    action = factory(layout);
  } catch (cause) {
    throw new Error(`The factory of the ${culprit} threw: ${messageOf(cause)}`, { cause });
  }
  checkAction(action, `What the factory of the ${culprit} returns`);
  if (stateSize === undefined || stateSize === (action.stateSize ?? 0)) return action;
  if (action.stateSize === undefined) return Object.assign(action, { stateSize });
  throw new RangeError(
    `The ${culprit} was declared with a stateSize of ${stateSize}, but has ${action.stateSize}.`,
  );
}

/** The table that the whole program shares. */
export const declarations: Declarations = /* @__PURE__ */ new Declarations();
