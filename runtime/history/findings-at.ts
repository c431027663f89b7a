import type { SceneFinding } from '../protocol/scene.ts';
import type { Finding } from './findings/finding.ts';

/** A finding of a single tick would be gone before anyone saw it. */
const LINGERING_TICKS = 180;

/** The findings to draw in the scene of a tick. */
export function findingsAt(findings: readonly Finding[], tick: number): SceneFinding[] {
  return findings
    .filter(({ from, to, ongoing }) => from <= tick && (ongoing || tick <= to + LINGERING_TICKS))
    .map(({ serial, kind, key, message }) => ({ serial, kind, key, message }));
}
