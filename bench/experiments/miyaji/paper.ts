// What the experiment's tables share: their rows, their columns and the paper's scalars.
import type { Figures, PrintedFigures } from '../../experiment.js';
import { remembered, seededValues } from '../workloads/index.js';

export const COORDINATES = { Jacobian: 'jacobian', Projective: 'projective' } as const;

export const FIXED_METHODS = { 'Two-table comb': 'two-table-comb', 'Lim–Lee': 'lim-lee', BGMW: 'signed-bgmw' } as const;

export const RANDOM_METHODS = {
  Miyaji: 'miyaji',
  'Koyama–Tsuruoka': 'koyama-tsuruoka',
  'Morain–Olivos': 'morain-olivos',
} as const;

/** Scalars of exactly 160 bits, as the paper assumes. They are therefore above the order of miyaji160. */
export const paperScalars = remembered((count: number) => seededValues(count, 1n << 159n).map((k) => k + (1n << 159n)));

export const printed = (source: string, values: Figures, corrected?: Figures): PrintedFigures[] => [
  { source, machine: 'SPARCstation 5, 110 MHz, GMP 2', values, ...(corrected && { corrected }) },
];
