import { record } from '../../../runtime/debug.ts';
import { FindingScanner } from '../../../runtime/history/findings/finding-scanner.ts';
import type { Finding } from '../../../runtime/history/findings/finding.ts';
import type { Segment } from '../../../runtime/history/segment.ts';
import { finish } from '../../../runtime/history/task.ts';
import {
  AiSystem,
  defineLayout,
  SharedBlackboard,
  type Action,
  type Governor,
  type Kind,
} from '../../../runtime/index.ts';

export const layout = defineLayout({
  target: 'entity',
  place: 'vector3',
  speed: 'float',
  alert: { type: 'float', range: [0, 1] },
  arrows: { type: 'int', range: [0, 9] },
  seen: 'bool',
});
export const WOLF = 99;

export function scan(segments: readonly Segment[], scanner = new FindingScanner()) {
  finish(scanner.advance(segments));
  return scanner.findings;
}

export const spansOf = (findings: readonly Finding[]) =>
  findings.map(({ kind, entity, key, from, to, count }) => [kind, entity, key, from, to, count]);

/** An action that does something on each turn and never ends. */
export function doing(name: string, work: (...parts: Parameters<Action['tick']>) => unknown) {
  const tick: Action['tick'] = (...parts) => {
    work(...parts);
    return 'running';
  };
  return { name, tick };
}

/** Recorded guards, numbered from 1, at 60 steps a second. */
export function createYard(
  parts: Partial<Kind> = {},
  { guards = 1, governor }: { guards?: number; governor?: Governor } = {},
) {
  const gone = new Set<number>();
  const world = { exists: (entity: number) => !gone.has(entity) };
  const ai = new AiSystem({ world, governor, onError() {} });
  const history = record(ai);
  const kind = { name: 'guard', layout, ...parts } as Kind;
  const squad = new SharedBlackboard(layout, 'squad');
  ai.share(squad);
  for (let entity = 1; entity <= guards; entity++) ai.add(entity, kind);
  const agent = ai.agentOf(1)!;
  const scanner = new FindingScanner();
  const findings = () => scan(history.segments, scanner);

  return {
    ai,
    agent,
    board: agent.board,
    kind,
    squad,
    gone,
    history,
    findings,
    spans: () => spansOf(findings()),
    run(ticks: number, afterStep?: (tick: number) => unknown) {
      for (let step = 0; step < ticks; step++) {
        ai.step(1 / 60);
        afterStep?.(ai.tick);
      }
    },
    /** The recorded events that a finding's evidence points at. */
    eventsOf({ evidence }: Finding) {
      const events = [...history.latest()!.events()];
      return evidence.map(({ id }) => events.find((event) => event.id === id));
    },
  };
}
