// The ways to make a point that every group has.
import { decodeHex } from '../../keys/text.js';
import { requireArray, requireBigint } from '../../runtime/arguments.js';
import { requireBytes } from '../../runtime/bytes.js';
import { wrongType } from '../../runtime/error.js';
import { once } from '../../runtime/once.js';
import type { AffinePoint, PointFactory } from '../group-calls.js';
import type { Group } from '../group.js';
import { PointState } from '../point-state.js';
import type { Codec, Family } from '../point.js';
import { badPublicKey } from '../raw-keys.js';
import { readTerms, sumOf } from '../sum.js';

/** `owner` gives the object that the points will be a member of, which does not exist yet. */
export function familyOf<Point, Owner>(
  group: Group,
  codec: Codec,
  Class: new (family: Family<Point, Owner>, state: PointState) => Point,
  owner: () => Owner,
): Family<Point, Owner> {
  const zero = once(() => PointState.zeroOf(group));
  const family: Family<Point, Owner> = { codec, owner, zero, pointOf: (state) => new Class(family, state) };
  return family;
}

/** With the group's `own` ways beside the shared ones. Nothing is compiled until one is used. */
export function pointFactory<Point extends object, Own extends object>(
  group: Group,
  { codec, zero, pointOf }: Family<Point, unknown>,
  own: Own,
): PointFactory<Point, [options?: unknown]> & Own {
  const [base, identity] = [() => PointState.baseOf(group), zero].map((state) => once(() => pointOf(state())));
  const sum = (points: unknown, scalars: unknown): Point =>
    pointOf(sumOf(group, readTerms(group, requireArray(points, 'points'), requireArray(scalars, 'scalars'))));
  return Object.freeze({
    get BASE() {
      return base();
    },
    get ZERO() {
      return identity();
    },
    fromBytes: (bytes: unknown, options?: unknown) =>
      pointOf(codec.decode(group, requireBytes(bytes, 'bytes'), 'bytes', options)),
    fromHex(text: unknown, options?: unknown) {
      if (typeof text !== 'string') throw wrongType('text', 'a string of hex digits', text);
      const bytes = text.length <= 1024 && decodeHex(text);
      if (bytes) return pointOf(codec.decode(group, bytes, 'text', options));
      throw badPublicKey(group, 'text', 'is not an even number of hex digits, or is far too long');
    },
    msmUnsafe: sum,
    ...own,
  });
}

/** Both are elements of the field. */
export function requireCoordinates(group: Group, point: unknown): AffinePoint {
  if (typeof point !== 'object' || point === null) throw wrongType('point', 'an object with x and y', point);
  const given = point as Partial<AffinePoint>;
  const [x, y] = [requireBigint(given.x, 'x'), requireBigint(given.y, 'y')];
  if (x >= 0n && y >= 0n && x < group.fieldOrder && y < group.fieldOrder) return { x, y };
  throw badPublicKey(group, 'point', "has a coordinate that is negative or not below the field's order");
}
