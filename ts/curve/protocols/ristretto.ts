import type { Kernels } from '../../field/kernel.js';
import { requireBytes, type Bytes } from '../../runtime/bytes.js';
import { FieldcurveError } from '../../runtime/error.js';
import { RISTRETTO } from '../codecs/ristretto.js';
import type { OnKernels } from '../curve.js';
import type { GroupCalls, GroupPoint, PointFactory } from '../group-calls.js';
import type { Group } from '../group.js';
import type { CurveDescription } from '../parameters.js';
import { Element } from '../point.js';
import { curveWithVariants } from '../variants.js';
import { SUITES, hashCalls, mapToPoint } from './hashing.js';
import { familyOf, pointFactory } from './points.js';
import { scalarCalls } from './scalars.js';

/**
 * An immutable element of ristretto255. It has no coordinates, and `ZERO` is encoded as 32 zeros. Its arithmetic and
 * `toBytes` are constant time, unless a method says otherwise.
 */
export interface RistrettoPoint extends GroupPoint<RistrettoPoint, Ristretto255> {
  /** The group that the element belongs to. */
  readonly curve: Ristretto255;
}

/**
 * The group ristretto255 of RFC 9496, for building your own protocols. It has prime order n, and each element has one
 * 32-byte encoding. Its scalars are 32 little-endian bytes. Every call is synchronous, and throws a `FieldcurveError`
 * with the code `INVALID_TYPE` for an argument of the wrong type, or `INVALID_OPTION` for an unknown option.
 */
export interface Ristretto255 extends OnKernels<Ristretto255>, GroupCalls<RistrettoPoint> {
  /** The generator, the identity, and the calls that decode elements and sum their multiples. */
  readonly Point: PointFactory<RistrettoPoint> & {
    /**
     * Maps 64 uniform bytes, such as a SHA-512 digest, to an element, in constant time.
     * @throws `INVALID_ARGUMENT` if there are not exactly 64 bytes.
     */
    readonly fromUniformBytes: (bytes: Bytes) => RistrettoPoint;
  };
}

function ristrettoOn(group: Group, using: Ristretto255['using']): Ristretto255 {
  const family = familyOf<RistrettoPoint, Ristretto255>(RISTRETTO, Element, () => self);
  const { hashToCurve, hashToScalar } = hashCalls(group, family.pointOf);

  function fromUniformBytes(value: unknown): RistrettoPoint {
    const bytes = requireBytes(value, 'bytes');
    if (bytes.length === 64) return family.pointOf(mapToPoint(group, SUITES.ristretto255, bytes));
    throw new FieldcurveError('INVALID_ARGUMENT', `bytes has length ${bytes.length}, and fromUniformBytes takes 64.`);
  }

  const self: Ristretto255 = {
    name: group.description.name,
    using,
    get kernels() {
      return group.kernels;
    },
    Point: pointFactory(group, family, { fromUniformBytes }),
    scalars: scalarCalls(group),
    hashToCurve,
    hashToScalar,
  };
  return self;
}

export const ristretto = (description: CurveDescription, kernels: Kernels): Ristretto255 =>
  curveWithVariants(description, kernels, ristrettoOn);
