import type { Outline } from '../../bench/results/layout.js';
import type { Device, Result, Run } from '../../bench/results/run.js';
import { isAbridged } from '../../bench/results/states.js';
import { isUnsteady, type Estimate } from '../../bench/statistics.js';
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
  const where = machine?.trim() || system?.trim();
  return [engine.trim() || 'An unnamed engine', where].filter(Boolean).join(' on ');
}

export const runName = ({ name, device }: Run): string => name?.trim() || deviceName(device);

/** All that `runName` leaves out. */
export function runFacts(run: Run): string {
  const { name, device, mode, date, stopped } = run;
  const when = date && new Date(date).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const kind = [mode && `${mode} run`, stopped && 'not finished'].filter(Boolean).join(', ');
  const cut = isAbridged(run) && `a short link’s ${plural(run.results.length, 'figure')} only`;
  const cores = device.cores && plural(device.cores, 'core');
  return [name?.trim() && deviceName(device), cores, device.simd ? 'SIMD' : 'no SIMD', kind, when, cut]
    .filter(Boolean)
    .join(' · ');
}

/** A wide interval is lopsided, so it is shown by its ends. Only a narrow one gets a "±". */
export function intervalText(result: Estimate & Pick<Result, 'unit'>): string {
  const { low, high, unit } = result;
  return isUnsteady(result) ? `${formatValue(low, unit)} to ${formatValue(high, unit)}` : formatSpread(result);
}
