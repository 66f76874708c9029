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
import { badPoint } from '../raw-keys.js';
import { publicSum, readTerms, secretSum } from '../sum.js';

/** `owner` gives the object that the points will be a member of, which does not exist yet. */
export function familyOf<Point, Owner>(
  codec: Codec,
  Class: new (family: Family<Point, Owner>, state: PointState) => Point,
  owner: () => Owner,
): Family<Point, Owner> {
  const family: Family<Point, Owner> = { codec, owner, pointOf: (state) => new Class(family, state) };
  return family;
}

/** Makes a group's `Point` object, from the shared calls and its `own`. Nothing is compiled until one is used. */
export function pointFactory<Point extends object, Own extends object>(
  group: Group,
  { codec, pointOf }: Family<Point, unknown>,
  own: Own,
): PointFactory<Point, [options?: unknown]> & Own {
  const [base, identity] = [
    once(() => pointOf(PointState.baseOf(group))),
    once(() => pointOf(PointState.zeroOf(group))),
  ];
  const sumBy = (method: typeof secretSum) => (points: unknown, scalars: unknown) =>
    pointOf(method(group, readTerms(group, requireArray(points, 'points'), requireArray(scalars, 'scalars'))));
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
      const notHex = (): Error => badPoint(group, 'text', 'is not an even number of hex digits, or is far too long');
      const bytes = text.length <= 1024 && decodeHex(text, notHex);
      if (!bytes) throw notHex();
      return pointOf(codec.decode(group, bytes, 'text', options));
    },
    msm: sumBy(secretSum),
    msmUnsafe: sumBy(publicSum),
    ...own,
  });
}

/** Reads x and y, and checks that both are elements of the field. */
export function requireCoordinates(group: Group, point: unknown): AffinePoint {
  if (typeof point !== 'object' || point === null) throw wrongType('point', 'an object with x and y', point);
  const given = point as Partial<AffinePoint>;
  const [x, y] = [requireBigint(given.x, 'x'), requireBigint(given.y, 'y')];
  if (x >= 0n && y >= 0n && x < group.fieldOrder && y < group.fieldOrder) return { x, y };
  throw badPoint(group, 'point', "has a coordinate that is negative or not below the field's order");
}
