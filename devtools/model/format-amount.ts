const whole = new Intl.NumberFormat('en-US', { maximumFractionDigits: 0 });
const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 1 });

/** `4,212` */
export function formatCount(count: number): string {
  return whole.format(count);
}

/** `4,212`, but `3.1M` where the digits would not fit a column. */
export function formatLargeCount(count: number): string {
  return (count < 100_000 ? whole : compact).format(count);
}

/** `1 tick`, `4,212 ticks` */
export function countOf(count: number, noun: string): string {
  return `${formatLargeCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function formatSeconds(seconds: number): string {
  if (seconds >= 7200) return `${formatCount(seconds / 3600)} h`;
  if (seconds >= 120) return `${formatCount(seconds / 60)} min`;
  return `${seconds.toFixed(seconds < 1 ? 2 : seconds < 10 ? 1 : 0)} s`;
}

export function formatBytes(bytes: number): string {
  const megabytes = bytes / 2 ** 20;
  if (megabytes < 1) return `${formatCount(Math.ceil(bytes / 1024))} KB`;
  if (megabytes >= 1024) return `${Number((megabytes / 1024).toFixed(1))} GB`;
  return `${megabytes.toFixed(megabytes < 10 ? 1 : 0)} MB`;
}
