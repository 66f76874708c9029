import type { Outline } from '../../bench/results/layout.js';
import type { Device, Result, Run } from '../../bench/results/run.js';
import { isUnsteady } from '../../bench/statistics.js';
import { formatSpread, formatValue, plural } from '../../bench/units.js';
import type { Entry } from '../state/runs.js';

export const ORIGINS: Record<Entry['origin'], string> = {
  own: 'Measured here',
  file: 'Imported',
  link: 'From a link',
  recorded: 'Recorded',
};

export function byline({ paper }: Outline): string {
  return paper ? [paper.authors, paper.year].filter(Boolean).join(', ') : 'Our own question';
}

export function deviceName({ engine, machine, system }: Device): string {
  const where = machine ?? system;
  return where ? `${engine} on ${where}` : engine;
}

export const runName = ({ name, device }: Run): string => name ?? deviceName(device);

/** All that `runName` leaves out. */
export function runFacts({ name, device, mode, date, stopped }: Run): string {
  const when = date && new Date(date).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const kind = mode && `${mode} run${stopped ? ', stopped early' : ''}`;
  const cores = device.cores && plural(device.cores, 'core');
  return [name && deviceName(device), cores, device.simd ? 'SIMD' : 'no SIMD', kind, when].filter(Boolean).join(' · ');
}

/** A "±" is true only of a narrow interval, since a wide one is lopsided. */
export function intervalText(result: Result): string {
  const { low, high, unit } = result;
  return isUnsteady(result) ? `${formatValue(low, unit)} to ${formatValue(high, unit)}` : formatSpread(result);
}
