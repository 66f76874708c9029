import type { CellAddress, Claim, ClaimTest } from '../../experiment.js';
import { PROTOCOLS, type Edition } from './comparison.js';
import { FIELDS, type FieldName } from './contenders.js';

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

/** Judged on the printed algorithms, and tried again on ours. */
const claim = (id: string, says: string, tests: (edition: Edition) => ClaimTest[]): Claim => ({
  id,
  says,
  tests: tests('printed'),
  retest: { label: 'our best kernels', tests: tests('best') },
});

export const claims: readonly Claim[] = [
  claim('smart-oef-fastest', 'The OEF is fastest at all four protocols', (edition) =>
    Object.keys(PROTOCOLS).flatMap((protocol) => lowest('OEF', inRow(`${edition}-protocols`, protocol))),
  ),
  claim('smart-oef-affine', 'Affine general multiplication on the OEF beats mixed on the other three', (edition) =>
    lowest('OEF', inRow(`${edition}-curves`, 'Any point, affine'), inRow(`${edition}-curves`, 'Any point, mixed')),
  ),
  claim('smart-oef-inversion', 'The OEF has the lowest I/M', (edition) => lowest('OEF', inFields(edition, 'I/M'))),
  claim('smart-solinas', 'Solinas multiplication beats Montgomery', (edition) => [
    { lower: inFields(edition, 'Multiply')('Solinas'), higher: inFields(edition, 'Multiply')('Montgomery') },
  ]),
  // Our kernels scan products, not operands, so this one has no retest.
  {
    id: 'smart-fios',
    says: 'FIOS beats CIOS',
    tests: [{ lower: ['montgomery', 'FIOS', 'Multiply'], higher: ['montgomery', 'CIOS', 'Multiply'] }],
  },
  claim('smart-binary-mul', 'The binary field multiplies slowest', (edition) =>
    highest('Binary', inFields(edition, 'Multiply')),
  ),
  claim('smart-binary-sqr', 'The binary field squares fastest', (edition) =>
    lowest('Binary', inFields(edition, 'Square')),
  ),
];
