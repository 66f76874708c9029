import type { Outline } from '../../bench/results/layout.js';
import type { Device, Run } from '../../bench/results/run.js';
import { plural } from '../../bench/units.js';

const SHORT_NAMES = new Map([
  ['smart', 'Four fields'],
  ['glv', 'GLV'],
  ['oef', 'Extension fields'],
  ['comb', 'Combs'],
  ['miyaji', 'Exponentiation'],
  ['simd', 'SIMD'],
  ['peers', 'Other libraries'],
]);

export const shortName = (id: string): string => SHORT_NAMES.get(id) ?? id;

export function byline({ paper }: Outline): string {
  return paper ? [paper.authors, paper.year].filter(Boolean).join(', ') : 'Our own question';
}

export function deviceName({ engine, machine, system }: Device): string {
  const where = machine ?? system;
  return where ? `${engine} on ${where}` : engine;
}

export function runFacts({ device, mode, date, stopped }: Run): string {
  const when = date && new Date(date).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const kind = mode && `${mode} run${stopped ? ', stopped early' : ''}`;
  return [device.cores && plural(device.cores, 'core'), device.simd ? 'SIMD' : 'no SIMD', kind, when]
    .filter(Boolean)
    .join(' · ');
}
