// Every module of `race` and `sizes` that this engine runs, driven to its known answers.
import { expect, test } from 'vitest';
import { readEntrants } from '../../bench/experiments/race/entrants.js';
import { raceOf } from '../../bench/experiments/race/index.js';
import { SIZED_FIELDS } from '../../bench/experiments/sizes/fields.js';
import { seededCurve } from '../../bench/experiments/workloads/index.js';
import { parseEntrant } from '../../bench/notation/entrants.js';
import { parseField } from '../../bench/notation/fields.js';
import { defineCurve, namedCurves } from '../../ts/index.js';
import { customCurves } from '../support/custom-curves.js';
import { KERNELS, fieldOf } from '../support/kernels.js';
import { naiveCurve } from '../support/naive.js';

/** The ends of the size classes, and the smallest fields that may race. */
const BARE = [
  ...['32771', 'BabyBear', '2^32 - 5', 'Goldilocks', '2^199 - 49', '2^256 - 189', '2^314 - 113', '2^388 - 45'],
  ...['2^448 - 2^224 - 1', '2^521 - 115', '2^640 - 305', 'GF(2^16)', 'GF(2^17)', '251^2', '5^8'],
  ...[
    'GF(2^32)',
    'GF(2^192)',
    'GF(2^320)',
    'GF(2^640)',
    '5^16',
    '(2^32 - 99)^8',
    '(2^20 - 3)^32',
    '(2^63 - 259)^4',
    '(2^63 - 259)^8',
  ],
].map(parseEntrant);

const ENTRANTS = [...namedCurves, ...customCurves(), ...SIZED_FIELDS.map(fieldOf), ...BARE];

const onEachKernel = ENTRANTS.flatMap((entrant) =>
  KERNELS.flatMap((kernel) => {
    const [read] = readEntrants([entrant.using(kernel)]);
    return read.subject.kernel === kernel ? [[read.name, read]] : [];
  }),
);

test.each(onEachKernel)('every cell of %s ends on its known answer', (_, entrant) => {
  const cells = raceOf([entrant]).tables.flatMap(({ cells }) => cells.filter(({ kind }) => kind === 'time'));
  expect(cells).toHaveLength(entrant.definition.curve ? 12 : 8);
  for (const cell of cells) {
    const workload = cell.prepare();
    workload.run(2);
    expect(() => workload.check()).not.toThrow();
  }
});

test.each(['65521', 'GF(2^16)', '2^127 - 1', 'GF(2^64)', '(2^16 - 165)^3'])(
  'the seeded curve over %s has the naive multiples',
  (text) => {
    const field = parseField(text);
    const { params, scalars, multiple } = seededCurve(field);
    const naive = naiveCurve(field, params);
    const base = { x: params.gx, y: params.gy };
    expect(naive.contains(base)).toBe(true);
    for (const k of [3n, 4n, scalars[0]]) expect(multiple(k)).toEqual(Object.values(naive.multiply(base, k)));
    expect(scalars.filter((k) => k % 2n === 0n || k > params.n)).toEqual([]);
  },
);

test('in a small field, every cell survives a run that is far longer than its group, and ends on its answer', () => {
  const fields = ['32771', '32779', '40961', '65537', 'GF(2^16)', 'GF(2^19)', '191^2', '37^3'].map(parseEntrant);
  const curve = defineCurve({ ...seededCurve(fields[2].definition).params, field: fields[2] });
  for (const entrant of readEntrants(fields).concat(readEntrants([curve]))) {
    for (const { id, cells } of raceOf([entrant]).tables) {
      for (const workload of cells.filter(({ kind }) => kind === 'time').map((cell) => cell.prepare())) {
        workload.run(id === 'protocols' ? 50_000 : 2000);
        expect(() => workload.check(), entrant.name).not.toThrow();
      }
    }
  }
});

test.each([
  ['BabyBear', 2013265921n],
  ['koala bear', 2130706433n],
  ['Mersenne-31', 2147483647n],
  [' GOLDILOCKS ', 18446744069414584321n],
])('%s races by name', (name, p) => {
  expect([parseEntrant(name).order, parseEntrant(`${name.trim()}^2`).order]).toEqual([p, p * p]);
  const [entrant] = readEntrants([name]);
  expect(parseEntrant(entrant.definition.field).order).toBe(p);
  expect(entrant.name).toMatch(/^(BabyBear|KoalaBear|Mersenne31|Goldilocks)$/);
  expect(entrant.subject).toMatchObject({ bits: p.toString(2).length, sizeClass: p >> 32n ? 64 : 32 });
});
