// noble's hashers: RFC 9380 under its names and defaults.
import type { Curve } from '../../curve/curve.js';
import type { Group } from '../../curve/group.js';
import type { PointState } from '../../curve/point-state.js';
import { groupOf } from '../../curve/point.js';
import {
  SUITES,
  hashToPoint,
  hashToScalar,
  mapToPoint,
  type Suite,
  type Tagged,
} from '../../curve/protocols/hashing.js';
import { bigintToBytes } from '../../runtime/bytes.js';
import { option, optionalFlag, requireAscii, requireUint8Array } from './arguments.js';
import { Element, type GroupPoint, type GroupPointClass } from './element.js';
import type { Point, PointClass } from './point.js';

interface HashOptions {
  /** The domain separation tag: bytes, or ASCII text. */
  readonly DST?: string | Uint8Array;
  readonly allowEmptyDST?: boolean;
}

type Hash<Result> = (message: Uint8Array, options?: HashOptions) => Result;

export interface BaseHasher<Point, Class> {
  readonly Point: Class;
  readonly hashToCurve: Hash<Point>;
  readonly hashToScalar: Hash<bigint>;
}

export interface Hasher<Point, Class> extends BaseHasher<Point, Class> {
  /** Unlike noble's, this has no `hash` member. */
  readonly defaults: Readonly<Record<'DST' | 'encodeDST' | 'expand', string> & { p: bigint; m: number; k: number }>;
  readonly encodeToCurve: Hash<Point>;
  /** From an element of the field. */
  readonly mapToCurve: (u: bigint) => Point;
}

function readTagged(message: unknown, options: unknown, fallback: string): Tagged {
  const [given = fallback, allowEmpty] = [option(options, 'DST'), option(options, 'allowEmptyDST')];
  const bytes = requireUint8Array(message, 'message');
  const mayBeEmpty = optionalFlag(allowEmpty, 'allowEmptyDST');
  const tag = typeof given === 'string' ? requireAscii(given, 'DST') : requireUint8Array(given, 'DST, if not text,');
  if (tag.length === 0 && !mayBeEmpty) throw new RangeError('DST must not be empty.');
  return { message: bytes, tag };
}

export const baseHasher = <Point, Class extends GroupPointClass<Point>>(
  group: () => Group,
  suite: Suite,
  Point: Class,
  wrap: (state: PointState) => Point,
): BaseHasher<Point, Class> => ({
  Point,
  hashToCurve: (message, options) =>
    wrap(hashToPoint(group(), suite, readTagged(message, options, `${suite.name}RO_`), 2)),
  hashToScalar: (message, options) =>
    Point.Fn.fromBytes(hashToScalar(group(), suite, readTagged(message, options, 'HashToScalar-'))),
});

export function hasherOn<Point extends GroupPoint<Point>, Class extends GroupPointClass<Point>>(
  curve: { readonly name: string; readonly Point: { BASE: object } },
  Point: Class & GroupPointClass<Point>,
): Hasher<Point, Class> {
  const [suite, { Fp }] = [SUITES[curve.name as keyof typeof SUITES], Point];
  const wrap = (state: PointState): Point => Element.like(Point.ZERO, state);
  const [DST, encodeDST] = [`${suite.name}RO_`, `${suite.name}NU_`];
  // RFC 9380's security level k, in bits. Each field element is made from k more uniform bits than p's bytes hold.
  const k = 8 * (suite.elementBytes - Fp.BYTES);
  return Object.freeze<Hasher<Point, Class>>({
    ...baseHasher(() => groupOf(curve), suite, Point, wrap),
    defaults: Object.freeze({ DST, encodeDST, p: Fp.ORDER, m: 1, k, expand: 'xmd' }),
    encodeToCurve: (message, options) =>
      wrap(hashToPoint(groupOf(curve), suite, readTagged(message, options, encodeDST), 1)),
    mapToCurve: (u) => wrap(mapToPoint(groupOf(curve), suite, bigintToBytes(Fp.create(u), suite.elementBytes))),
  });
}

export type WeierstrassHasher = Hasher<Point, PointClass>;

export const weierstrassHasher = (curve: Curve, { Point }: { Point: PointClass }): WeierstrassHasher =>
  hasherOn(curve, Point);
