import type { Curve } from '../../../ts/curve/curve.js';
import type { Strength, Race } from '../../experiment.js';
import { strengthOf } from '../../standings.js';
import { PROTOCOLS } from './comparison.js';
import { CURVES } from './contenders.js';
import { PUBLIC_CURVES, publicCalls } from './public-calls.js';

const DEGREE_SIX = 'Logarithms have since been solved on smaller curves over fields of degree 6, by a faster attack.';

const strengthOn = (curve: Curve): Strength => ({
  ...strengthOf(curve.params.n),
  ...(curve === CURVES.OEF && { caution: DEGREE_SIX }),
});

function entrantsIn(table: string, rows: readonly string[], curves: Readonly<Record<string, Curve>>): Race['entrants'] {
  return Object.entries(curves).map(([name, curve]) => ({
    name,
    group: strengthOn(curve),
    times: rows.map((row) => [table, row, name]),
  }));
}

const MEAN = 'The geometric mean of signing, verifying, ECDH and MQV';
const ARITHMETIC = `${MEAN}, as curve arithmetic alone. The OEF’s shorter scalars save it about 4% of the work.`;

export const races: readonly Race[] = [
  {
    id: 'smart-best',
    title: 'With our best kernels',
    note: ARITHMETIC,
    entrants: entrantsIn('best-protocols', Object.keys(PROTOCOLS), CURVES),
  },
  {
    id: 'smart-printed',
    title: 'With the paper’s algorithms',
    note: ARITHMETIC,
    entrants: entrantsIn('printed-protocols', Object.keys(PROTOCOLS), CURVES),
  },
  {
    id: 'smart-public',
    title: 'In the library’s own calls',
    note: `${MEAN}, with hashing, key validation and constant time. The OEF’s curve has a cofactor, so checking a key costs it a whole multiplication.`,
    entrants: entrantsIn(publicCalls.id, publicCalls.rows, PUBLIC_CURVES),
  },
];
