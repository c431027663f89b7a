/** The index that a navigation key leads to in a list, or `undefined` for any other key. */
export function moveBy(key: string, from: number, count: number, page = 10): number | undefined {
  const steps: Record<string, number | undefined> = {
    ArrowUp: -1,
    ArrowDown: 1,
    PageUp: -page,
    PageDown: page,
    Home: -Infinity,
    End: Infinity,
  };
  const step = steps[key];
  if (step === undefined || count === 0) return undefined;
  return Math.max(0, Math.min(count - 1, from + step));
}
