import { textAt } from '../../protocol/fields.ts';
import { Detector } from './detector.ts';
import { Streak } from './streak.ts';
import { QUIET_SECONDS, REPEATS, STUCK_SECONDS, TURNS } from './thresholds.ts';
import type { WatchedBoard } from './watched.ts';

const KIND = 'stuck-failing';

/** One action's failures in a row. */
class Failures extends Streak {
  firstTime = 0;
  /** The innermost action with which every one of them began. It may be this action itself. */
  source = 0;
}

/** What an agent is running, oldest first, and what has been failing. */
interface Efforts {
  readonly actions: number[];
  /** How many actions each one runs inside. */
  readonly depths: number[];
  readonly failing: Map<number, Failures>;
  /** The failure that is passing from a child up to its parents. A depth of -1 is none. */
  readonly rising: { source: number; event: number; depth: number; turn: number };
}

/** An action fails again and again, and the agent falls back on nothing else. */
export class StuckFailing extends Detector {
  readonly #efforts = new WeakMap<WatchedBoard, Efforts>();

  started(board: WatchedBoard, action: number): void {
    const { now } = this;
    const efforts = this.#effortsOf(board);
    const { actions, depths } = efforts;
    // An action is started by its parent. A keyframe only lists them, outermost first.
    const isRestated = now.at < now.segment.keyframeEnd;
    const parent = isRestated ? actions.length - 1 : actions.lastIndexOf(now.writer);
    efforts.rising.depth = -1;
    actions.push(action);
    depths.push(parent < 0 ? 0 : depths[parent] + 1);
    const failures = efforts.failing.get(action);
    if (failures === undefined || board.turns - failures.turn <= TURNS) return;
    if (!failures.isWithin(now, QUIET_SECONDS)) this.#recovered(efforts, action);
  }

  /** The cursor is on the event that ends the action. */
  ended(board: WatchedBoard, action: number, outcome: 'succeeded' | 'failed' | 'aborted'): void {
    const efforts = this.#effortsOf(board);
    const { actions, depths, failing } = efforts;
    const place = actions.lastIndexOf(action);
    // Whatever was running before it, and is not above it, is something else that the agent does.
    const hasFallback = place >= 0 && place > depths[place];
    if (outcome === 'failed') this.#rise(board, efforts, action, depths[place] ?? 0);
    else if (outcome === 'succeeded') efforts.rising.depth = -1;
    if (place >= 0) {
      for (const list of [actions, depths]) list.copyWithin(place, place + 1).pop();
    }
    if (outcome === 'failed' && !hasFallback) return this.#failed(board, efforts, action);
    if (failing.size === 0) return;
    this.#recovered(efforts, action);
    if (outcome !== 'succeeded') return;
    // A step that succeeds inside a failing action is no way out of it. Any other success is.
    for (const other of failing.keys()) {
      if (!actions.includes(other)) this.#recovered(efforts, other);
    }
  }

  /** A parent that fails straight after its child passes the child's failure on. */
  #rise({ turns }: WatchedBoard, { rising }: Efforts, action: number, depth: number): void {
    const { id, segment } = this.now;
    if (depth >= rising.depth || rising.turn !== turns || rising.event < segment.start) {
      rising.source = action;
      rising.event = id;
      rising.turn = turns;
    }
    rising.depth = depth;
  }

  #failed(board: WatchedBoard, { failing, rising }: Efforts, action: number): void {
    const { now } = this;
    const failures = failing.get(action) ?? new Failures();
    failing.set(action, failures);
    if (failures.length === 0) failures.firstTime = now.time;
    const isAlike = failures.length === 0 || failures.source === rising.source;
    failures.source = isAlike ? rising.source : action;
    failures.add(now, board, now.id);
    if (failures.length < REPEATS || now.time - failures.firstTime < STUCK_SECONDS) return;

    // A child ends before the parent that it fails, so the innermost is the one that is named.
    const open = board.spans?.get(KIND);
    if (open !== undefined && open !== failures.span) return;
    this.ledger.countStreak(KIND, board, failures, () => {
      const { name } = now.writerOf(failures.source)!;
      const at = failures.source === action ? now.at : rising.event - now.segment.start;
      const reason = textAt(now.segment.words, at + 4)?.replace(/\.$/, '');
      return {
        about: name,
        message: `"${name}" kept failing${reason ? `: ${reason}` : ', and gave no reason'}.`,
        evidence: [failures.first('the first failure'), now.evidence(`failure ${failures.length}`)],
      };
    });
  }

  #recovered({ failing }: Efforts, action: number): void {
    const span = failing.get(action)?.span;
    if (span !== undefined) this.ledger.end(span);
    failing.delete(action);
  }

  #effortsOf(board: WatchedBoard): Efforts {
    let efforts = this.#efforts.get(board);
    if (efforts === undefined) {
      const rising = { source: 0, event: 0, depth: -1, turn: 0 };
      this.#efforts.set(board, (efforts = { actions: [], depths: [], failing: new Map(), rising }));
    }
    return efforts;
  }
}
