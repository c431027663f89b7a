import { Detector } from './detector.ts';
import type { WatchedBoard } from './watched.ts';

/** How an `AiError` names its agent, which a finding has apart from its message. */
const AGENT = / of .*? \(entity -?\d+\)(?= threw: )/s;

const MOST_EVIDENCE = 4;

/** A sensor, an action or a posted write throws. */
export class ThrownError extends Detector {
  threw(board: WatchedBoard, text: string): void {
    const message = board.entity === undefined ? text : text.replace(AGENT, '');
    const [culprit] = message.split(' threw: ', 1);
    const sign = this.now.evidence(message);
    const { evidence } = this.ledger.count('error', board, () => {
      return { about: culprit, message, evidence: [sign] };
    });
    const isNew = evidence.every(({ label }) => label !== message);
    if (isNew && evidence.length < MOST_EVIDENCE) evidence.push(sign);
  }
}
