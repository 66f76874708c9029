import type { CellAddress, Claim, Experiment, RatioTest } from '../../experiment.js';
import { fixedCounts, formulas, intervals, randomCounts } from './counts.js';
import { WIDTHS, elgamal, fixedTimes, operations, randomTimes, recoders, widths } from './times.js';
import { lesson } from './lesson.js';

type Entry = readonly [method: string, coordinates: 'Jacobian' | 'Projective'];

/**
 * The verdict rests on measured times. The paper argued from counts of multiplications, so its ratio comes from the two
 * printed counts, and our own counts are the retest.
 */
function beats(base: 'fixed' | 'random', winner: Entry, loser: Entry, [fewer, more]: readonly number[]) {
  const counted = ([method, coordinates]: Entry): CellAddress => [
    `${base}-counts`,
    method,
    coordinates === 'Jacobian' ? 'M, Jacobian' : 'M, projective',
  ];
  const then = Number((more / fewer).toPrecision(3));
  return {
    tests: [{ lower: [base, ...winner], higher: [base, ...loser], then }],
    retest: {
      label: 'counted multiplications',
      tests: [{ lower: counted(winner), higher: counted(loser), noun: 'products' }],
    },
  } satisfies Partial<Claim>;
}

const interval = (method: string): CellAddress => ['intervals', method, 'Average'];

/** The paper's T_w(n): the multiplications that it expects at width w, for a scalar of n + 1 bits. */
const predicted = (w: number, n = 159): number =>
  ((16 - 5 / 2 ** (w - 1)) * (n + 1.5)) / (w + 2) + 10 * (n + 2 - 0.5 ** w - w) + 16 * 2 ** (w - 1) - 15;

const fourIsBest = (column: string, noun?: string): RatioTest[] =>
  Object.entries(WIDTHS)
    .filter(([, width]) => width !== 4)
    .map(([row, width]) => ({
      lower: ['widths', 'w = 4', column],
      higher: ['widths', row, column],
      then: Number((predicted(width) / predicted(4)).toPrecision(4)),
      noun,
    }));

export const miyaji: Experiment = {
  id: 'miyaji',
  title: 'Exponentiation',
  lesson,
  paper: { authors: 'Miyaji, Ono and Cohen', title: 'Efficient Elliptic Curve Exponentiation', year: 1997 },
  question:
    'Jacobian coordinates double faster and add slower than projective ones. Do they win overall? ' +
    'And do a comb and a recoding that save a few percent of the multiplications save time as well?',
  tables: [
    formulas,
    fixedTimes,
    fixedCounts,
    randomTimes,
    randomCounts,
    recoders,
    widths,
    intervals,
    operations,
    elgamal,
  ],
  claims: [
    {
      id: 'miyaji-jacobian',
      says: 'Jacobian beats projective for a random point',
      note: 'The paper’s ratio is for Koyama–Tsuruoka’s method and a general a. These times are for a = 0, which favours Jacobian.',
      ...beats('random', ['Miyaji', 'Jacobian'], ['Miyaji', 'Projective'], [2141, 2384]),
    },
    {
      id: 'miyaji-fixed',
      says: 'The two-table comb beats BGMW',
      note: 'The paper has two ratios. BGMW takes 500 products, and the comb takes 434 when a = 0, as in these times, or 479 for a general a, as in the retest’s counts.',
      ...beats('fixed', ['Two-table comb', 'Jacobian'], ['BGMW', 'Projective'], [434, 500]),
    },
    {
      id: 'miyaji-interval',
      says: "Their windows lie 2 bits apart on average, further than either rival's",
      tests: [
        { count: interval('Miyaji'), near: 2, noun: 'zeros' },
        { lower: interval('Koyama–Tsuruoka'), higher: interval('Miyaji'), noun: 'zeros' },
        { lower: interval('Morain–Olivos'), higher: interval('Miyaji'), noun: 'zeros' },
      ],
    },
    {
      id: 'miyaji-random',
      says: 'Their recoding beats Koyama–Tsuruoka',
      note: 'The printed lead, 2%, is less than one run’s times can show. Both methods build only the odd multiples that they use.',
      ...beats('random', ['Miyaji', 'Jacobian'], ['Koyama–Tsuruoka', 'Jacobian'], [2098, 2141]),
    },
    {
      id: 'miyaji-width',
      says: 'Width 4 is best at 160 bits',
      note: 'The claim is about counted multiplications, and the paper’s ratio is that of its formula for them. Widths 3 to 5 differ by less than times can show.',
      tests: fourIsBest('M, Jacobian', 'products'),
      retest: { label: 'times', tests: fourIsBest('Time') },
    },
    {
      id: 'miyaji-affine',
      says: 'Projective beats affine, since a division costs more than 9 products',
      note: 'The inversion is the library’s, by divsteps. In the paper’s Table 2 a division costs 63 products with their reductions.',
      tests: [
        { lower: ['random', 'Miyaji', 'Projective'], higher: ['random', 'Miyaji', 'Affine'] },
        {
          lower: ['operations', 'Multiply and reduce', 'miyaji160'],
          higher: ['operations', 'Invert', 'miyaji160'],
          factor: 9,
          then: 62.9,
        },
      ],
    },
  ],
};
