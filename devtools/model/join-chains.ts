import type { Why } from '../../runtime/history/why.ts';

/**
 * Where one cause both ended an action and started the next, the two chains as one: the start, the
 * abort, and then what led to both.
 */
export function joinChains(why: Why): Why {
  const { replaced, steps } = why;
  const own = replaced?.steps.filter(({ role }) => role !== 'effect') ?? [];
  for (const [at, { is, event }] of own.entries()) {
    const shared = steps.findIndex((step) => {
      return step.role === 'cause' && step.is === is && step.event.id === event.id;
    });
    if (shared < 0) continue;
    const aborts = own.slice(0, at).map((step) => ({ ...step, role: 'cause' as const }));
    return { ...why, steps: steps.toSpliced(shared, 0, ...aborts), replaced: undefined };
  }
  return why;
}
