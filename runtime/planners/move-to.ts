import { madeHere } from '../agents/action-sites.ts';
import type { Action, Status } from '../agents/action.ts';
import type { Agent } from '../agents/agent.ts';
import { Point } from '../agents/point.ts';
import { checkAmount, checkOptions } from '../values/checks.ts';
import { describe } from '../values/describe.ts';
import type { Vector3 } from '../values/vector.ts';
import { Destination, type PlaceHolder } from './destination.ts';

/** The game's movement system. `Options` are its own, such as a speed. */
export interface Movement<Options = undefined> {
  /**
   * Starts a move, in place of the agent's current one. To refuse, it returns false or a reason.
   * `place` is this agent's alone, and stays as it is until its next request.
   */
  request(agent: Agent, place: Readonly<Vector3>, options: Options): boolean | string | void;
  /** How the move is going. `return agent.fail('stuck')` gives a failure its reason. */
  status(agent: Agent): Status;
  /** Ends a move that was accepted, and whose status never said that it was over. */
  cancel(agent: Agent): void;
}

export interface MoveOptions<Options = undefined> {
  /** Handed to the movement system with each request. */
  readonly options?: Options;
  /** Whether a change of the place makes a new request. True by default. */
  readonly follow?: boolean;
  /** How far the place may move before it does. 0 by default. */
  readonly tolerance?: number;
  readonly name?: string;
}

/** One agent's move. */
export interface Move {
  readonly place: Vector3;
  underWay: boolean;
}

/** The settings may be left out unless the movement system needs options. */
type Settings<Options> = undefined extends Options
  ? [settings?: MoveOptions<Options>]
  : [settings: MoveOptions<Options> & { readonly options: Options }];

/**
 * Hands the place in a key or a variable to the game's movement system, and runs until that move
 * ends. It fails if there is no place or the move is refused, and cancels the move when aborted.
 */
export function moveTo<Options = undefined>(
  holder: PlaceHolder,
  movement: Movement<Options>,
  ...[given]: Settings<NoInfer<Options>>
): Action<Move> {
  const settings: MoveOptions<Options> = given ?? {};
  const destination = new Destination(holder);
  checkMovement(movement);
  checkOptions(settings, 'moveTo', ['options', 'follow', 'tolerance', 'name']);
  const { options, follow = true, tolerance = 0, name = `move to ${destination.name}` } = settings;
  checkAmount(tolerance, 'The tolerance of moveTo');
  const wanted = new Point();

  /** Makes a request if one is due. Returns why the move cannot go on, if it cannot. */
  // A minifier would move a declared function into `tick`, and make it anew on each call.
  const steer = (agent: Agent, move: Move): string | undefined => {
    const missing = destination.read(agent, wanted);
    if (missing !== undefined) return missing;
    const place = move.place as Point;
    if (move.underWay && place.squaredDistanceTo(wanted) <= tolerance * tolerance) return undefined;

    const answer: unknown = movement.request(agent, place.copy(wanted), options as Options);
    if (answer === false || answer === '') return 'the move was refused';
    if (typeof answer === 'string') return `the move was refused: ${answer}`;
    move.underWay = true;
    return undefined;
  };

  return madeHere<Action<Move>>({
    name,
    createState: (_, previous) => previous ?? { place: new Point(), underWay: false },
    tick(agent, move) {
      const obstacle = follow || !move.underWay ? steer(agent, move) : undefined;
      if (obstacle !== undefined) return agent.fail(obstacle);
      const status = movement.status(agent);
      if (status === 'succeeded' || status === 'failed') move.underWay = false;
      return status === 'failed' ? agent.fail(agent.failure || 'the move failed') : status;
    },
    stop(agent, move) {
      if (!move.underWay) return;
      move.underWay = false;
      movement.cancel(agent);
    },
  });
}

function checkMovement(movement: Movement<never>): void {
  for (const method of ['request', 'status', 'cancel'] as const) {
    if (typeof movement?.[method] !== 'function') {
      throw new TypeError(
        `The movement system of moveTo needs a ${method} method, but is ${describe(movement)}.`,
      );
    }
  }
}
