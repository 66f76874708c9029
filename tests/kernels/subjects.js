// Every module with the fields to try it on: its own if it is tuned, else the extremes of its size class.
import { printedConstants } from '../../bench/experiments/smart/constants.js';
import { binaryConstants } from '../../ts/field/binary-constants.js';
import { orderOf } from '../../ts/field/definition.js';
import { EXTENSION_SIZE_CLASSES } from '../../ts/field/extension-constants.js';
import { formInDoubles } from '../../ts/field/extension-doubles.js';
import { generalConstants } from '../../ts/field/extension-kernels.js';
import { WORD_SIZE_CLASSES, generalPrimeConstants } from '../../ts/field/prime-class.js';
import { PRIME_SIZE_CLASSES, primeConstants } from '../../ts/field/prime-constants.js';
import { floatConstants } from '../../ts/field/float-constants.js';
import { runsHere } from '../../ts/runtime/features.js';
import { modPow } from '../../ts/runtime/integers.js';
import { isPrime } from '../../ts/runtime/primality.js';
import { MODULES } from '../../tools/modules/index.js';
import { KERNELS } from '../support/kernels.js';
import { isUnderTest } from '../support/builds.js';

const power = (bits) => 1n << BigInt(bits);

function primeFrom(start, step, suits = () => true) {
  let p = start;
  while (!suits(p) || !isPrime(p)) p += step;
  return p;
}

function primeFields({ FIELD_BITS: bits, LIMB_BITS: limbBits }) {
  const smaller = [...WORD_SIZE_CLASSES, ...PRIME_SIZE_CLASSES].findLast((size) => size.bits < bits)?.bits ?? 2;
  // Every digit near half the radix makes the reduction's columns as large as they get.
  const halves =
    power(bits - 1) |
    ((power(limbBits * Math.floor(bits / limbBits)) / (power(limbBits) - 1n)) * (power(limbBits - 1) - 1n));
  return [
    3n,
    primeFrom(power(smaller) + 1n, 2n),
    primeFrom(power(bits) - 1n, -2n),
    primeFrom(halves, -2n),
    primeFrom(power(bits) - power(bits - 16) + 1n, -power(bits - 16)), // the hardest square roots
  ].map((p) => ({ kind: 'prime', p }));
}

/** The ends of each size class, degrees that fill a word, and middle terms that are as high as they can be. */
const POLYNOMIALS = [
  [
    [2, 1, 0],
    [64, 4, 3, 1, 0],
    [127, 126, 0],
    [128, 7, 2, 1, 0],
    [191, 182, 0],
    [192, 7, 2, 1, 0],
  ],
  [
    [193, 15, 0],
    [233, 159, 0],
    [256, 10, 5, 2, 0],
    [320, 4, 3, 1, 0],
  ],
  [
    [321, 31, 0],
    [409, 322, 0],
    [640, 14, 3, 2, 0],
    [640, 638, 637, 626, 0],
  ],
];

const binaryFields = ({ FIELD_BITS: bits }) =>
  POLYNOMIALS.find((list) => list.at(-1)[0] === bits).map((polynomial) => ({ kind: 'binary', polynomial }));

/** The nearest p with an irreducible x^m − omega, and its largest omega up to `most`. */
function extensionFrom(start, step, m, most = (p) => p - 1n) {
  const factors = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n].filter((r) => BigInt(m) % r === 0n);
  const p = primeFrom(start, step, (p) => factors.every((r) => p % r === 1n) && (m % 4 !== 0 || p % 4n === 1n));
  let omega = most(p);
  while (factors.some((r) => modPow(omega, (p - 1n) / r, p) === 1n)) omega--;
  return { kind: 'extension', p, m, omega };
}

/** The largest omega that keeps a field in this form, so that its columns come as near to 2^53 as they can. */
const fullestIn = (form, bits, m) =>
  extensionFrom(power(bits) - 1n, -2n, m, (p) => {
    let omega = 0n;
    for (let bit = p / 4n; bit > 0n; bit /= 2n) {
      while (omega + bit < p / 2n && ['whole', form].includes(formInDoubles({ p, m, omega: omega + bit })))
        omega += bit;
    }
    return omega;
  });

function fieldsInDoubles(size) {
  const most = Math.floor(size.bits / 29);
  const fullest = [fullestIn('whole', 20, 3), fullestIn('whole', 20, size.capacity), fullestIn('halves', 29, most - 1)];
  return [...extensionFields(size).filter(formInDoubles), ...fullest];
}

function extensionFields({ pBits, capacity, bits }) {
  const widest = (m) => extensionFrom(power(Math.min(pBits, Math.floor(bits / m))) - 1n, -2n, m);
  const narrowest = (m) => extensionFrom(pBits === 64 ? power(32) + 1n : 3n, 2n, m);
  const most = Math.min(capacity, Math.floor(bits / pBits));
  return [narrowest(2), narrowest(capacity), widest(3), widest(most), widest(capacity)];
}

const P192 = { kind: 'prime', p: power(192) - power(64) - 1n };

/** Smart's printed representations, which take their size at run time. */
function printedFields({ sources, defines }) {
  if (sources.includes('lab/smart/solinas.c')) return [P192];
  const family = /(\w+)\.h/.exec(defines.FIELD_REPRESENTATION)[1];
  if (family === 'binary') return [{ kind: 'binary', polynomial: [191, 9, 0] }];
  if (family === 'oef') return [{ kind: 'extension', p: power(31) - 19n, m: 6, omega: 2n }];
  return [P192, { kind: 'prime', p: power(256) - 189n }];
}

function generalFields(spec) {
  const { FIELD_REPRESENTATION: header, FIELD_BITS, NUMBER_WORDS, LIMBS, LIMB_BITS } = spec.defines;
  const withConstants = (fields, constants) => fields.map((field) => [field, constants(field)]);
  if (header.includes('lab/smart')) return withConstants(printedFields(spec), printedConstants);
  if (header.includes('binary')) {
    return withConstants(binaryFields(spec.defines), ({ polynomial }) => binaryConstants(polynomial, FIELD_BITS));
  }
  if (header.includes('prime')) {
    const layout = { limbs: LIMBS, limbBits: LIMB_BITS, topBound: spec.defines.TOP_BOUND };
    const constants = spec.requires === 'fma' ? floatConstants : primeConstants;
    return withConstants(primeFields(spec.defines), ({ p }) => constants(p, layout, NUMBER_WORDS));
  }
  const { COEFFICIENT_BITS = 32, CAPACITY } = spec.defines;
  if (CAPACITY === 1) {
    const size = WORD_SIZE_CLASSES.find(({ bits }) => bits === FIELD_BITS);
    const fields = primeFields({ FIELD_BITS, LIMB_BITS: 15 });
    return withConstants(fields, ({ p }) => generalPrimeConstants(p, size, spec.requires));
  }
  const size = EXTENSION_SIZE_CLASSES.find(
    ({ pBits, capacity }) => pBits === COEFFICIENT_BITS && capacity === CAPACITY,
  );
  const fields = header.includes('doubles') ? fieldsInDoubles(size) : extensionFields(size);
  return withConstants(fields, (field) => generalConstants(field, size, spec.only ? 'scalar' : spec.requires));
}

function describeField(field) {
  if (field.kind === 'binary') return `[${field.polynomial}]`;
  return field.kind === 'prime'
    ? `p = …${field.p % 10000n} of ${field.p.toString(2).length} bits`
    : `${field.p}^${field.m}`;
}

/** The lab's general modules repeat the library's kernels, so they get the last field only. */
export function subjectsOf(spec) {
  const all = spec.definition ? [[spec.definition]] : generalFields(spec);
  return (spec.name.startsWith('lab-') ? all.slice(-1) : all).map(([definition, constants]) => ({
    title: `${spec.name}, ${describeField(definition)}`,
    spec,
    definition,
    order: orderOf(definition),
    constants,
  }));
}

// GF(2^254) has no definition, so tests/lab/today-fields.test.js tries it.
const isTried = ({ name, requires, relaxed }) =>
  isUnderTest(name) &&
  KERNELS.includes(requires) &&
  (!relaxed || runsHere('relaxed')) &&
  !name.startsWith('lab-today-gls254');

export const SUBJECTS = MODULES.filter(isTried).flatMap(subjectsOf);
