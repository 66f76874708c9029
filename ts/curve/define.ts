import { binaryKernels } from '../field/binary-kernels.js';
import type { FieldDefinition } from '../field/definition.js';
import { extensionKernels } from '../field/extension-kernels.js';
import { isField, wantedBy, type Field } from '../field/field.js';
import type { Kernels } from '../field/kernel.js';
import { primeKernels } from '../field/prime-kernels.js';
import { optionalBoolean, requireBigint, requireMembers } from '../runtime/arguments.js';
import { FieldcurveError, wrongType } from '../runtime/error.js';
import { bitLength, integerPower, modPow } from '../runtime/integers.js';
import { isPrime } from '../runtime/primality.js';
import { classroomMembers, multiplesOfBase } from './classroom.js';
import { countPoints, MAX_COUNTED_ORDER } from './count-points.js';
import type { Curve } from './curve.js';
import { Group } from './group.js';
import { isomorphismToMinusThree } from './isomorphism.js';
import type { CurveDescription, CurveParams } from './parameters.js';
import { PointState } from './point-state.js';
import { createCurve, curveOn } from './sec1.js';
import { curveWithVariants } from './variants.js';

/** The argument of `defineCurve`: a field, and the numbers that define a curve over it. */
export interface CurveDefinition extends CurveParams {
  /** The field of the coordinates, from `primeField`, `binaryField` or `extensionField`. */
  readonly field: Field;
  /** The curve's name, which error messages use. The default is `'custom'`. */
  readonly name?: string;
  /**
   * Whether to also accept two kinds of curve that are only fit for study. The default is `false`.
   * - A curve of 160 bits or more that is anomalous, or has an embedding degree of 6 or less.
   * - Over a field of up to 2^16 elements, a base point whose order is composite, is even or divides h. Only `Point`
   *   and `scalars` then work, in variable time, and the other calls throw `UNSUPPORTED`.
   */
  readonly study?: boolean;
}

/** Nobody mistakes a curve of fewer bits than this for a strong one. */
export const LEAST_STRONG_BITS = 160;
const MAX_WEAK_EMBEDDING = 6n;

function check(passed: boolean, fault: string): void {
  if (!passed) throw new FieldcurveError('INVALID_CURVE', `defineCurve: ${fault}.`);
}

/** A custom curve never gets a tuned module, which may rely on its own curve even when the field is the same. */
export function generalKernels(definition: FieldDefinition): Kernels {
  if (definition.kind === 'binary') return binaryKernels(definition);
  return definition.kind === 'prime' ? primeKernels(definition) : extensionKernels(definition);
}

function checkEquation({ definition, add, mul, sqr }: Field, { a, b, gx, gy }: CurveParams): void {
  const cube = (value: bigint): bigint => mul(sqr(value), value);
  if (definition.kind === 'binary') {
    check(b !== 0n, 'the discriminant is 0, as b is 0, so the curve is singular');
    const right = add(add(cube(gx), mul(a, sqr(gx))), b);
    check(mul(gy, add(gy, gx)) === right, 'the base point G = (gx, gy) is not on the curve y² + xy = x³ + ax² + b');
    return;
  }
  const { p } = definition;
  check(p > 3n, 'the characteristic p must be 2 or above 3');
  check(
    add(mul(4n, cube(a)), mul(27n % p, sqr(b))) !== 0n,
    'the discriminant 4a³ + 27b² is 0, so the curve is singular',
  );
  const right = add(add(cube(gx), mul(a, gx)), b);
  check(sqr(gy) === right, 'the base point G = (gx, gy) is not on the curve y² = x³ + ax + b');
}

/** Whether a curve over a field of that order can have that many points. */
const isWithinHasse = (count: bigint, order: bigint): boolean => integerPower(count - order - 1n, 2) <= 4n * order;

/** If n is above 4√q, for the field's order q, only one multiple of n is within the Hasse bound. */
const hasseFixesCofactor = (n: bigint, order: bigint): boolean => n * n > 16n * order;

function checkCofactor(field: Field, params: CurveParams, mustCount: boolean): void {
  const [{ order }, { n, h }] = [field, params];
  if (mustCount || !hasseFixesCofactor(n, order)) {
    const count = countPoints(field, params);
    check(n * h === count, `the curve has ${count} points, not n·h, so the cofactor h is wrong`);
    return;
  }
  const withinHasse = h > 0n && h <= order && isWithinHasse(n * h, order);
  check(withinHasse, 'n·h is outside the Hasse bound, so the cofactor h is wrong');
}

function classroomCurve(description: CurveDescription, field: Field, kernels: Kernels, group: Group): Curve {
  const xs = multiplesOfBase(group);
  const { n } = description.params;
  check(BigInt(xs.size) === n / 2n, 'a smaller multiple of G than nG is 0, so n is not the order of G');
  const curveFor = (variant: Group, using: Curve['using']): Curve => {
    const curve = curveOn(variant, field, using);
    return Object.assign(curve, classroomMembers(variant, curve, xs));
  };
  return curveWithVariants(description, kernels, curveFor, wantedBy(field));
}

/**
 * Refuses a curve that is open to either attack that its order alone reveals: Smart's on anomalous curves, and Menezes,
 * Okamoto and Vanstone's on a small embedding degree.
 */
function checkStrength({ order }: Field, { n }: CurveParams): void {
  if (Math.max(bitLength(order - 1n), bitLength(n)) < LEAST_STRONG_BITS) return;
  const advice = 'so it is far weaker than it looks. To use it anyway, pass study: true';
  check(n !== order, `the curve is anomalous, as n is the field's order, ${advice}`);
  for (let degree = 1n; degree <= MAX_WEAK_EMBEDDING; degree++) {
    check(modPow(order, degree, n) !== 1n, `the curve has embedding degree ${degree}, ${advice}`);
  }
}

/**
 * Makes a curve from your own parameters. Its equation is y² + xy = x³ + ax² + b over a binary field, and otherwise y²
 * = x³ + ax + b, with a characteristic above 3. Passing the checks does not make a curve strong.
 * @throws `INVALID_CURVE` if the curve is singular, G is not a point of odd prime order n on it, or h is wrong, is a
 *   multiple of n or cannot be checked. At 160 bits or more, it also refuses a curve that is anomalous or has an
 *   embedding degree of 6 or less. The `study` option relaxes some of these checks.
 */
export function defineCurve(definition: CurveDefinition): Curve {
  const given = requireMembers(definition, 'the curve', ['field', 'a', 'b', 'gx', 'gy', 'n', 'h', 'name', 'study']);
  const { field, name = 'custom' } = given;
  if (!isField(field)) throw wrongType('field', 'from primeField, binaryField or extensionField', field);
  if (typeof name !== 'string') throw wrongType('name', 'a string', name);
  const isForStudy = optionalBoolean(given.study, 'study', false);
  const { order } = field;
  const [a, b, gx, gy] = (['a', 'b', 'gx', 'gy'] as const).map((key) => {
    const value = requireBigint(given[key], key);
    check(value >= 0n && value < order, `${key} is not an element of the field: it must be from 0 to order − 1`);
    return value;
  });
  const [n, h] = [requireBigint(given.n, 'n'), requireBigint(given.h, 'h')];
  const params = { a, b, gx, gy, n, h };
  checkEquation(field, params);

  const belowHasse = (count: bigint): boolean => count <= order || isWithinHasse(count, order);
  const canCount = order <= MAX_COUNTED_ORDER;
  // This bound makes n fit the module's numbers. A binary curve has a point of order 2, so an odd n is at most half of
  // its number of points.
  check(
    n <= 3n * order && belowHasse(field.kind === 'binary' && !canCount ? 2n * n : n),
    'the order n is above the Hasse bound for this field',
  );
  // The protocols need an odd prime n, and take any point with nP = 0 for a multiple of G.
  const [isOddPrime, dividesCofactor] = [n !== 2n && isPrime(n), n > 1n && h % n === 0n];
  const isClassroom = canCount && n > 1n && (!isOddPrime || dividesCofactor);
  const checkForProtocols = (passed: boolean, fault: string): void =>
    isClassroom
      ? check(passed || isForStudy, `${fault}. To work with its points alone, pass study: true`)
      : check(passed, fault);
  checkForProtocols(isOddPrime, n === 2n ? 'the order n is 2, and has to be odd' : 'the order n is not prime');
  check(
    hasseFixesCofactor(n, order) || canCount,
    "the order n is not above 4√q, and the field's order q is above 2^16, so the cofactor cannot be checked",
  );

  // The module would mistake the point (0, 0) for a sign of faulty arithmetic, so it is refused here.
  check(gx !== 0n || gy !== 0n || n === 2n, 'G = (0, 0) has order 2, so n is not the order of G');

  const isomorphism = isomorphismToMinusThree(field, a);
  const description: CurveDescription = {
    name,
    status: 'custom',
    definition: field.definition,
    params,
    isomorphism,
    isClassroom,
  };
  const kernels = generalKernels(field.definition);
  const group = new Group(description, kernels, wantedBy(field));
  check(PointState.baseOf(group).isTorsionFree, 'nG is not 0, so n is not the order of G');
  checkCofactor(field, params, isClassroom);
  checkForProtocols(!dividesCofactor, 'n divides the cofactor h, so a point of order n need not be a multiple of G');
  if (isClassroom) return classroomCurve(description, field, kernels, group);
  if (!isForStudy) checkStrength(field, params);
  return createCurve(description, field, kernels);
}
