import type { CellAddress, Claim, Experiment } from '../../experiment.js';
import { fixedCounts, formulas, intervals, randomCounts } from './counts.js';
import { elgamal, fixedTimes, operations, randomTimes } from './times.js';

type Entry = readonly [method: string, coordinates: 'Jacobian' | 'Projective'];

/** The verdict is the clock's. The paper argued from counts, so those are shown beside it. */
function beats(id: string, says: string, base: 'fixed' | 'random', winner: Entry, loser: Entry): Claim {
  const counted = ([method, coordinates]: Entry): CellAddress => [
    `${base}-counts`,
    method,
    coordinates === 'Jacobian' ? 'M, Jacobian' : 'M, projective',
  ];
  return {
    id,
    says,
    tests: [{ lower: [base, ...winner], higher: [base, ...loser] }],
    retest: { label: 'counted multiplications', tests: [{ lower: counted(winner), higher: counted(loser) }] },
  };
}

const interval = (method: string): CellAddress => ['intervals', method, 'Average'];

export const miyaji: Experiment = {
  id: 'miyaji',
  title: 'Coordinates, combs and windows',
  paper: { authors: 'Miyaji, Ono and Cohen', title: 'Efficient Elliptic Curve Exponentiation', year: 1997 },
  question:
    'Jacobian coordinates double faster and add slower than projective ones. Do they win overall? ' +
    'And do a comb and a recoding that save a few percent of the multiplications save time as well?',
  tables: [formulas, fixedTimes, fixedCounts, randomTimes, randomCounts, intervals, operations, elgamal],
  claims: [
    beats(
      'miyaji-jacobian',
      'Jacobian beats projective for a random point',
      'random',
      ['Miyaji', 'Jacobian'],
      ['Miyaji', 'Projective'],
    ),
    beats(
      'miyaji-fixed',
      'The two-table comb beats BGMW',
      'fixed',
      ['Two-table comb', 'Jacobian'],
      ['BGMW', 'Projective'],
    ),
    {
      id: 'miyaji-interval',
      says: "Their windows lie 2 bits apart on average, further than either rival's",
      tests: [
        { count: interval('Miyaji'), near: 2 },
        { lower: interval('Koyama–Tsuruoka'), higher: interval('Miyaji') },
        { lower: interval('Morain–Olivos'), higher: interval('Miyaji') },
      ],
    },
    beats(
      'miyaji-random',
      'Their recoding beats Koyama–Tsuruoka',
      'random',
      ['Miyaji', 'Jacobian'],
      ['Koyama–Tsuruoka', 'Jacobian'],
    ),
  ],
};
