import type { Value, ValueType } from '../values/value-type.ts';
import type { Vector3 } from '../values/vector.ts';

/** A number in a few characters. One that is not zero never shows as zero. */
export function formatNumber(value: number, decimals = 2): string {
  const size = Math.abs(value);
  if (!Number.isFinite(value) || value === 0) return String(value);
  if (size >= 1e9 || size < 1e-4) return value.toExponential(1);
  if (size < 10 ** -decimals) return String(Number(value.toPrecision(1)));
  return String(Number(value.toFixed(size >= 1000 ? 0 : decimals)));
}

/** A value as the panel and the overlay show it. `name` is that of the entity, if it has one. */
export function formatValue(type: ValueType, value: Value | undefined, name?: string): string {
  if (value === undefined) return 'unset';
  switch (type) {
    case 'bool':
    case 'int':
      return `${value as boolean | number}`;
    case 'float':
      return formatNumber(value as number);
    case 'vector3': {
      const { x, y, z } = value as Vector3;
      return `${formatNumber(x, 1)}, ${formatNumber(y, 1)}, ${formatNumber(z, 1)}`;
    }
    case 'entity':
      return value === null ? 'null' : (name ?? `#${value as number}`);
    case 'symbol':
      return value === '' ? '""' : (value as string);
  }
}
