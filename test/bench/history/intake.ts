import { History } from '../../../runtime/history/history.ts';
import { lengthOf, Op, operandOf, opOf } from '../../../runtime/protocol/events.ts';
import { mean, timeSteps, type Measurement } from '../measure.ts';
import { play, type Source } from './trace.ts';

/** What the benchmark asks of a history. */
interface Log {
  readonly eventCount: number;
  readonly lastTick: number;
  readonly bytes?: number;
  append(segment: number, words: Int32Array): void;
}

interface LoggedEvent {
  readonly tick: number;
  readonly op: number;
  readonly subject: number;
  readonly writer: number;
  readonly value: number | number[] | undefined;
}

/** The history that most debuggers have: an object for each event. It checks and indexes nothing. */
class ObjectLog implements Log {
  lastTick = 0;
  readonly #events: LoggedEvent[] = [];
  #writer = 0;

  get eventCount(): number {
    return this.#events.length;
  }

  append(_segment: number, words: Int32Array): void {
    for (let at = 0; at < words.length;) {
      const op = opOf(words[at]);
      const subject = operandOf(words[at]);
      const length = lengthOf(words[at]);
      if (op === Op.step) this.lastTick = words[at + 1];
      if (op >= Op.writer && op <= Op.told) this.#writer = subject;
      let value: LoggedEvent['value'];
      if (length === 2) value = words[at + 1];
      else if (length === 3) value = words[at + 1] / 2 ** 32 + words[at + 2];
      else if (length === 4) value = [words[at + 1], words[at + 2], words[at + 3]];
      else if (length > 4) value = Array.from(words.subarray(at + 1, at + length));
      this.#events.push({ tick: this.lastTick, op, subject, writer: this.#writer, value });
      at += length;
    }
  }
}

const LOGS = {
  history: (): Log => new History({ keep: 'all' }),
  objects: (): Log => new ObjectLog(),
};

/** Takes the same batches into a new log, several times over. */
export async function intake(
  kind: keyof typeof LOGS,
  source: Source,
  agents: number,
  least: number,
): Promise<Measurement> {
  const batches: [number, Int32Array][] = [];
  const played = play(source, agents, least, (segment, words) => {
    batches.push([segment, words.slice()]);
  });
  const { events } = played;
  // With no log of its kind alive, the collection below would also throw away the compiled code.
  const keepsCode = LOGS[kind]();
  for (const [segment, words] of batches) {
    if (keepsCode.lastTick < 2) keepsCode.append(segment, words);
  }
  let log = LOGS[kind]();
  const pass = {
    prepare(): void {
      log = LOGS[kind]();
      gc!();
    },
    step(): void {
      for (const [segment, words] of batches) log.append(segment, words);
    },
  };
  timeSteps(pass, 0, 1);
  const time = mean(timeSteps(pass, 500, 2));
  return {
    checksum: (log.eventCount + keepsCode.eventCount) * 31 + log.lastTick,
    events,
    'ns an event': time / events,
    ...(log.bytes !== undefined && { 'bytes an event': log.bytes / events }),
  };
}
