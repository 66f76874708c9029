import type { Unit } from './experiment.js';
import { spread, type Estimate } from './statistics.js';

const TIME_UNITS = ['ns', 'µs', 'ms', 's'];

/** At least `digits` significant digits, and never an exponent or a rounded whole part. */
export function formatNumber(value: number, digits = 3): string {
  if (!Number.isFinite(value)) return '∞';
  if (value === 0) return '0';
  const magnitude = Math.floor(Math.log10(Math.abs(Number(value.toPrecision(digits)))));
  const decimals = Math.min(6, Math.max(0, digits - 1 - magnitude));
  return value.toFixed(decimals).replace(/^-?\d{5,}/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

export function formatValue(value: number, unit: Unit): string {
  if (unit === 'ratio') return `${formatNumber(value)}×`;
  if (unit === 'count')
    return formatNumber(value, 4)
      .replace(/(\.\d*?)0+$/, '$1')
      .replace(/\.$/, '');
  let step = 0;
  while (step < TIME_UNITS.length - 1 && Math.abs(value) >= 999.5 * 1000 ** step) step++;
  return `${formatNumber(value / 1000 ** step)} ${TIME_UNITS[step]}`;
}

/** Half the interval, such as "±2%", or '' for an exact value. An interval too wide for a "±" is shown by its ends. */
export function formatSpread(estimate: Estimate): string {
  const percent = spread(estimate) * 100;
  if (percent >= 100)
    return `(×${formatNumber(estimate.low / estimate.value, 2)} to ×${formatNumber(estimate.high / estimate.value, 2)})`;
  return percent === 0 ? '' : `±${Math.ceil(percent - 0.1) || 1}%`;
}

/** A ratio with both ends of its interval, such as "1.21× (1.15 to 1.27)". */
export function formatRatio({ value, low, high }: Estimate): string {
  const [from, to] = [formatNumber(low), formatNumber(high)];
  return `${formatNumber(value)}×${from === to ? '' : ` (${from} to ${to})`}`;
}

export const listed = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
