import { batch } from '@preact/signals';
import type { Evidence, Finding } from '../../runtime/history/findings/finding.ts';
import { ownerOf } from './event-query.ts';
import type { Session } from './session.ts';

/** Moves the playhead to a piece of evidence, and selects the board that it is on. */
export function showEvidence(session: Session, finding: Finding, { id, tick }: Evidence): void {
  const { playhead, selection, game } = session;
  batch(() => {
    const event = game.trace.history.event(id);
    if (event === undefined || !playhead.goToEvent(id)) playhead.goToTick(tick);
    const moment = playhead.moment.peek()!;
    const board = (event && ownerOf(event, moment)) ?? moment.board(finding.serial);
    if (board !== undefined) selection.select(board);
  });
  // After the batch, since a new selection drops what was pointed at.
  session.inquiry.pointAt(id);
}

/** Also opens Why on it. Evidence that is no event, such as an entity going, leads to the key. */
export function explainEvidence(session: Session, finding: Finding, evidence: Evidence): void {
  showEvidence(session, finding, evidence);
  if (session.game.trace.history.event(evidence.id)) return session.inquiry.explain(evidence.id);
  const { key, scope } = finding;
  const moment = session.moment.peek()!;
  const owner = moment.board(finding.serial);
  const variable =
    scope &&
    owner &&
    moment.variablesOf(owner).find((board) => {
      return board.keys[0].name === key && String(board.scope) === String(scope);
    });
  session.asked.value = { serial: variable?.serial ?? finding.serial, key };
}
