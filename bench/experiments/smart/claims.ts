import type { CellAddress, Claim, ClaimTest } from '../../experiment.js';
import { geometricMean } from '../../statistics.js';
import { OVERALL, type Edition } from './comparison.js';
import { FIELDS, type FieldName } from './contenders.js';
import { PROTOCOL_FIGURES } from './figures.js';
import { ALL_AFFINE, AS_SMART_COUNTS } from './storage.js';

type Place = (field: FieldName) => CellAddress;

const othersThan = (field: FieldName): FieldName[] => FIELDS.filter((other) => other !== field);

const lowest = (field: FieldName, place: Place, othersPlace = place): ClaimTest[] =>
  othersThan(field).map((other) => ({ lower: place(field), higher: othersPlace(other) }));

const highest = (field: FieldName, place: Place): ClaimTest[] =>
  othersThan(field).map((other) => ({ lower: place(other), higher: place(field) }));

const inFields =
  (edition: Edition, column: string): Place =>
  (field) => [`${edition}-fields`, field, column];

const inRow =
  (table: string, row: string): Place =>
  (field) => [table, row, field];

/** A claim that is judged on the paper's algorithms, and retested on our best kernels. */
const claim = (words: Omit<Claim, 'tests'>, tests: (edition: Edition) => ClaimTest[]): Claim => ({
  ...words,
  tests: tests('printed'),
  retest: { label: 'our best kernels', tests: tests('best') },
});

const multipliesFaster = (winner: FieldName, loser: FieldName) => (edition: Edition) => [
  { lower: inFields(edition, 'Multiply')(winner), higher: inFields(edition, 'Multiply')(loser) },
];

const overallOnTheSparc = (field: FieldName): number =>
  geometricMean(Object.values(PROTOCOL_FIGURES[0].values).map((times) => times[field]));

const affineBeatsMixed = (operation: string): ClaimTest[] => [
  {
    lower: ['printed-curves', `${operation}, affine`, 'OEF'],
    higher: ['printed-curves', `${operation}, mixed`, 'OEF'],
  },
];

const barrettIsNear = (row: string): ClaimTest[] => [
  {
    lower: ['montgomery', row, 'Multiply'],
    higher: ['montgomery', 'Barrett', 'Multiply'],
    factor: 1 / 1.15,
    atMost: 1.15,
  },
];

const leastMemory = (row: string): ClaimTest[] =>
  lowest('OEF', inRow('storage', row)).map((test) => ({ ...test, noun: 'bytes' }));

const LOOPED_REDUCTION =
  'The printed binary kernel reduces in a loop, by a polynomial given at run time, where Solinas’s reduction is ' +
  'unrolled for its one prime. In the retest both have their modulus compiled in.';

export const claims: readonly Claim[] = [
  claim(
    {
      id: 'smart-oef-fastest',
      says: 'The OEF is fastest overall',
      note:
        'Smart calls its lead marginal, and this tests only that it leads. It does not lead at everything: in his own Table 5, Solinas signs in 3 ms and the OEF in 4. ' +
        'The OEF’s group has 184 bits against 192, which is worth about 4%.',
    },
    (edition) =>
      othersThan('OEF').map((other) => ({
        lower: [`${edition}-overall`, OVERALL, 'OEF'],
        higher: [`${edition}-overall`, OVERALL, other],
        then: Number((overallOnTheSparc(other) / overallOnTheSparc('OEF')).toPrecision(3)),
      })),
  ),
  claim(
    { id: 'smart-oef-affine', says: 'Affine general multiplication on the OEF beats mixed on the other three' },
    (edition) =>
      lowest('OEF', inRow(`${edition}-curves`, 'Any point, affine'), inRow(`${edition}-curves`, 'Any point, mixed')),
  ),
  {
    id: 'smart-affine',
    says: 'On the OEF, affine coordinates beat mixed',
    note: 'Judged on the base point, where his tables show it. For any other point they have 10 ms against 10, and 28 against 27.',
    tests: affineBeatsMixed('Base point'),
    retest: { label: 'any other point', tests: affineBeatsMixed('Any point') },
  },
  claim(
    {
      id: 'smart-oef-inversion',
      says: 'The OEF has the lowest I/M',
      note:
        'Binary Euclid branches on every bit, which costs a processor far more products now than then. ' +
        'So the prime fields’ I/M, 26 to 53 in the paper, is several times that today, and their affine times suffer with it.',
    },
    (edition) => lowest('OEF', inFields(edition, 'I/M')),
  ),
  claim(
    {
      id: 'smart-oef-mul',
      says: 'The OEF multiplies faster than Solinas',
      note: 'Its elements have 186 bits against 192.',
    },
    multipliesFaster('OEF', 'Solinas'),
  ),
  claim(
    {
      id: 'smart-solinas',
      says: 'Solinas multiplication beats Montgomery',
      note: 'On Smart’s Pentium the two were level. Both products loop over a size set at run time. Solinas’s reduction is for one prime alone, and so is unrolled.',
    },
    multipliesFaster('Solinas', 'Montgomery'),
  ),
  // FIOS and CIOS scan operands, while our kernels scan products, so this claim has no retest.
  {
    id: 'smart-fios',
    says: 'FIOS beats CIOS',
    tests: [{ lower: ['montgomery', 'FIOS', 'Multiply'], higher: ['montgomery', 'CIOS', 'Multiply'] }],
  },
  {
    id: 'smart-barrett',
    says: 'Barrett and Montgomery reduction take about the same time',
    note:
      'Smart calls the difference negligible and prints no time. We take that as within 15% either way, on a whole product. ' +
      'At six words Barrett makes 96 word products against 78, in three passes where FIOS has one and CIOS two.',
    tests: barrettIsNear('FIOS'),
    retest: { label: 'CIOS in place of FIOS', tests: barrettIsNear('CIOS') },
  },
  {
    id: 'smart-storage',
    says: 'The OEF’s tables take the least memory',
    note:
      'Smart prints no sizes. His reason is that the OEF alone can afford affine coordinates, and so stores no z. ' +
      'One shared inversion makes any field’s table affine, as ours are: the retest counts them so.',
    tests: leastMemory(AS_SMART_COUNTS),
    retest: { label: 'every table affine', tests: leastMemory(ALL_AFFINE) },
  },
  claim({ id: 'smart-binary-mul', says: 'The binary field multiplies slowest', note: LOOPED_REDUCTION }, (edition) =>
    highest('Binary', inFields(edition, 'Multiply')),
  ),
  claim({ id: 'smart-binary-sqr', says: 'The binary field squares fastest', note: LOOPED_REDUCTION }, (edition) =>
    lowest('Binary', inFields(edition, 'Square')),
  ),
];
