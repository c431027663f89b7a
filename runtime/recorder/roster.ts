import type { Agent } from '../agents/agent.ts';
import type { Blackboard } from '../board/blackboard.ts';
import type { SharedBlackboard } from '../board/shared-blackboard.ts';
import type { Variable } from '../board/variable-store.ts';
import type { BoardInfo } from '../protocol/world-view.ts';
import { shapeOf, type Shape } from './catalogue.ts';
import { clip } from './tape.ts';

/** A board that is being recorded. */
export interface Member {
  info: BoardInfo;
  shape: Shape;
  readonly board: Blackboard;
  /** Only for an agent's own board. */
  readonly agent: Agent | undefined;
  readonly shared: SharedBlackboard | undefined;
  /** A variable's scope as JSON, kept so that a keyframe makes no strings. */
  readonly scopeText: string | undefined;
  variables: Member[] | undefined;
}

const NO_SCOPE: readonly string[] = [];

/** The boards of one system, each with a serial that is never reused. */
export class Roster {
  /** Oldest first. */
  readonly bySerial = new Map<number, Member>();
  readonly #byBoard = new Map<Blackboard, Member>();
  #lastSerial = 0;
  #lists: Partial<Record<BoardInfo['role'], BoardInfo[]>> = {};

  memberOf(board: Blackboard): Member {
    return this.#byBoard.get(board)!;
  }

  /** The agents or the shared boards. The array is the same until the roster changes. */
  list(role: 'agent' | 'shared'): readonly BoardInfo[] {
    return (this.#lists[role] ??= [...this.bySerial.values()]
      .map((member) => member.info)
      .filter((info) => info.role === role));
  }

  addAgent(agent: Agent, name: string): Member {
    const shape = shapeOf('agent', agent.board.layout, agent.kind);
    const { entity, kind } = agent;
    return this.#add(agent.board, shape, { role: 'agent', name, entity, kind: kind.name }, agent);
  }

  addShared(shared: SharedBlackboard): Member {
    const shape = shapeOf('shared', shared.board.layout);
    const name = clip(String(shared.name));
    return this.#add(shared.board, shape, { role: 'shared', name }, undefined, shared);
  }

  addVariable(owner: Member, { name, scope, board, key }: Variable): Member {
    const member = this.#add(board, shapeOf('variable', board.layout), {
      role: 'variable',
      name,
      entity: owner.info.entity,
      keys: [{ name, type: key.type }],
      owner: owner.info.serial,
      scope,
    });
    (owner.variables ??= []).push(member);
    return member;
  }

  /** Takes up an agent's new kind. */
  reshape(member: Member, agent: Agent): void {
    member.shape = shapeOf('agent', agent.board.layout, agent.kind);
    this.amend(member, { keys: member.shape.keys });
  }

  amend(member: Member, change: Partial<BoardInfo>): void {
    member.info = { ...member.info, ...change };
    this.#lists = {};
  }

  /** Stops tracing a board, and an agent's variables with it. */
  remove(member: Member): void {
    for (const variable of member.variables ?? []) this.remove(variable);
    member.board.tracer = null;
    this.bySerial.delete(member.info.serial);
    this.#byBoard.delete(member.board);
    this.#lists = {};
  }

  #add(
    board: Blackboard,
    shape: Shape,
    own: Pick<BoardInfo, 'role' | 'name'> & Partial<BoardInfo>,
    agent?: Agent,
    shared?: SharedBlackboard,
  ): Member {
    const { role, name, entity = 0, kind = '', keys = shape.keys, owner = 0 } = own;
    const { scope = NO_SCOPE } = own;
    const serial = ++this.#lastSerial;
    const info = { serial, role, name, entity, kind, keys, owner, scope };
    const scopeText = scope.length === 0 ? undefined : JSON.stringify(scope.map(String));
    const member = { info, shape, board, agent, shared, scopeText, variables: undefined };
    this.bySerial.set(serial, member);
    this.#byBoard.set(board, member);
    if (role !== 'variable') this.#lists = {};
    return member;
  }
}
