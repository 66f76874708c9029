// The ways to make a point.
import { decodeHex } from '../../keys/text.js';
import { requireArray, requireBigint } from '../../runtime/arguments.js';
import { From } from '../../runtime/binding.js';
import { bigintToBytes, concatBytes, requireBytes } from '../../runtime/bytes.js';
import { FieldcurveError, wrongType } from '../../runtime/error.js';
import { mod } from '../../runtime/integers.js';
import type { AffinePoint, Curve, Point, PointFactory } from '../curve.js';
import type { Group } from '../group.js';
import { PointState } from '../point-state.js';
import { CurvePoint, requireState } from '../point.js';
import { badPublicKey, publicKeyFault, readRecord } from '../raw-keys.js';
import { sumOf, type Term } from '../sum.js';

const MAX_TERMS = 2 ** 20;

/** All are read before any work starts, since a getter among them could call the library. */
function readTerms(group: Group, points: readonly unknown[], scalars: readonly unknown[]): Term[] {
  const [count, scalarCount] = [points.length, scalars.length];
  if (count > MAX_TERMS) {
    throw new FieldcurveError('LIMIT_EXCEEDED', `points has ${count} items, and a sum takes at most 2^20. Split it.`);
  }
  if (count !== scalarCount) {
    throw new FieldcurveError('INVALID_ARGUMENT', `points has ${count} items, but scalars has ${scalarCount}.`);
  }
  const { n } = group.description.params;
  const terms: Term[] = [];
  for (let i = 0; i < count; i++) {
    const state = requireState(group, points[i], `points[${i}]`);
    const scalar = requireBigint(scalars[i], `scalars[${i}]`);
    if (!state.isZero) terms.push([state.record, scalar >= 0n && scalar < n ? scalar : mod(scalar, n)]);
  }
  return terms;
}

/** `curve` gives the object that the factory is a member of, which does not exist yet. */
export function pointFactory(group: Group, curve: () => Curve): PointFactory {
  const { coordinateBytes, description } = group;
  const pointOf = (record: Uint8Array, base?: number): Point =>
    new CurvePoint(curve(), new PointState(group, record, base));
  const decode = (key: Uint8Array, name: string, base?: number): Point => {
    const fault = publicKeyFault(group, key, true);
    if (fault) throw badPublicKey(group, name, fault);
    return pointOf(readRecord(group, group.main.enter()), base);
  };
  const encode = (...coordinates: bigint[]): Uint8Array => {
    if (coordinates.some((value) => value < 0n || value >= curve().field.order)) {
      throw badPublicKey(group, 'point', "has a coordinate that is negative or not below the field's order");
    }
    return concatBytes([4], ...coordinates.map((value) => bigintToBytes(value, coordinateBytes)));
  };
  let base: Point | undefined;
  let zero: Point | undefined;
  return Object.freeze({
    get BASE() {
      return (base ??= decode(encode(description.params.gx, description.params.gy), 'G', From.baseTable));
    },
    get ZERO() {
      return (zero ??= pointOf(new Uint8Array(1 + 2 * coordinateBytes)));
    },
    fromBytes: (bytes: unknown) => decode(requireBytes(bytes, 'bytes'), 'bytes'),
    fromHex(text: unknown) {
      if (typeof text !== 'string') throw wrongType('text', 'a string of hex digits', text);
      const bytes = text.length <= 1024 && decodeHex(text);
      if (bytes) return decode(bytes, 'text');
      throw badPublicKey(group, 'text', 'is not an even number of hex digits, or is far too long');
    },
    fromAffine(point: unknown) {
      if (typeof point !== 'object' || point === null) throw wrongType('point', 'an object with x and y', point);
      const { x, y } = point as Partial<AffinePoint>;
      return decode(encode(requireBigint(x, 'x'), requireBigint(y, 'y')), 'point');
    },
    msmUnsafe: (points: unknown, scalars: unknown) =>
      pointOf(sumOf(group, readTerms(group, requireArray(points, 'points'), requireArray(scalars, 'scalars')))),
  });
}
