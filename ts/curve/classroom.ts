// A curve for study whose G has an order that is composite, is even or divides h. Its field is small enough to list, so
// nothing on it can be a secret, and all of this is variable time.
import { bytesToBigint, requireBytes } from '../runtime/bytes.js';
import { FieldcurveError } from '../runtime/error.js';
import { SEC1, sec1Points } from './codecs/sec1.js';
import type { Curve } from './curve.js';
import type { ScalarCalls } from './group-calls.js';
import type { Group } from './group.js';
import { PointState } from './point-state.js';
import type { Codec } from './point.js';
import { requireReducible, scalarCalls } from './protocols/scalars.js';
import { badPublicKey } from './raw-keys.js';

/**
 * The x of G, 2G and so on, up to half of n or to the identity, whichever comes first. With their negatives, which
 * have the same x, those are all the multiples.
 */
export function multiplesOfBase(group: Group): Set<bigint> {
  const [base, xs] = [PointState.baseOf(group), new Set<bigint>()];
  let multiple = base;
  for (let k = 1n; 2n * k <= group.description.params.n && multiple.record[0] !== 0; k++) {
    xs.add(multiple.affine.x);
    multiple = multiple.plus(base);
  }
  return xs;
}

/**
 * Replaces some scalar calls with BigInt, because the module multiplies only modulo an odd n and inverts modulo a
 * prime.
 */
function scalarsOf(group: Group): ScalarCalls {
  const [scalars, { n }] = [scalarCalls(group), group.description.params];
  const valueOf = (bytes: unknown): bigint => bytesToBigint(requireBytes(bytes, ''));
  return Object.freeze<ScalarCalls>({
    ...scalars,
    mul(a, b) {
      // This call only validates a and b.
      scalars.add(a, b);
      return scalars.from(valueOf(a) * valueOf(b));
    },
    inv(a) {
      const negated = valueOf(scalars.neg(a));
      for (let inverse = 1n; inverse < n; inverse++)
        if ((negated * inverse + 1n) % n === 0n) return scalars.from(inverse);
      throw new FieldcurveError('DIVISION_BY_ZERO', 'a shares a factor with n, so it has no inverse.');
    },
    reduce: (bytes) => scalars.from(bytesToBigint(requireReducible(bytes))),
  });
}

/**
 * Gives the members that replace the curve's own. Decoding checks against `xs`, from `multiplesOfBase`, because here
 * n·P = 0 does not make P a multiple of G.
 */
export function classroomMembers(group: Group, curve: Curve, xs: ReadonlySet<bigint>): Partial<Curve> {
  const codec: Codec = {
    ...SEC1,
    decode(_, bytes, name) {
      const state = SEC1.decode(group, bytes, name);
      if (xs.has(state.affine.x)) return state;
      throw badPublicKey(group, name, 'is on the curve, but is no multiple of G');
    },
  };
  const refusal = (name: string) => (): never => {
    const fault = `${name} needs a G whose order is an odd prime that does not divide h`;
    throw new FieldcurveError('UNSUPPORTED', `${fault}. On ${curve.name}, only Point and scalars work.`);
  };
  const protocols = Object.keys(curve).filter(
    (name) => name !== 'using' && typeof Object.getOwnPropertyDescriptor(curve, name)?.value === 'function',
  );
  return {
    ...Object.fromEntries(protocols.map((name) => [name, refusal(name)])),
    Point: sec1Points(group, () => curve, codec).Point,
    scalars: scalarsOf(group),
  };
}
