const LONGEST_QUOTE = 60;

/** A value as an error message shows it. */
export function describe(value: unknown): string {
  if (typeof value === 'string') {
    return `"${value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value}"`;
  }
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'an array';
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Promise) return 'a promise';
  const fields = Object.entries(value)
    .slice(0, 4)
    .map(([name, field]) => `${name}: ${field instanceof Object ? '…' : describe(field)}`);
  return `{ ${fields.join(', ')} }`;
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : describe(error);
}
