// Calls on Ed25519's points, ristretto255 and the hashers, for the stand-ins and the switch alike. A point is given as
// a function of its class.
import { ed25519, ristretto255_hasher } from '@noble/curves/ed25519.js';
import fc from 'fast-check';
import { L, ODD_ENCODINGS, P, SMALL_ORDER, littleEndian } from '../../schemes/model.js';
import { toHex } from '../../support/draws.js';
import { among, mostly } from '../choices.js';
import { JUNK, bytesOf, wrongLengths } from './agree.js';

const { BASE } = ed25519.Point;
const edwardsPoints = [BASE.multiply(77n), ...SMALL_ORDER.flatMap((T) => [T, T.add(BASE.multiply(5n))])];
const elements = [1, 2, 3].map((byte) => ristretto255_hasher.hashToCurve(Uint8Array.of(byte)));

const madeFrom = (points) =>
  mostly(
    among(points.map((each) => each.toHex())).chain((hex) =>
      among([(Point) => Point.fromHex(hex), (Point) => Point.fromHex(hex).add(Point.BASE).subtract(Point.BASE)]),
    ),
    [(Point) => Point.BASE],
    [(Point) => Point.ZERO],
  );

const encodings = (points, odd) =>
  mostly(fc.oneof(among(points.map((each) => each.toBytes())), bytesOf(32), among(odd)), wrongLengths(32), JUNK);

export const GROUPS = {
  ed25519: { point: madeFrom(edwardsPoints), encoding: encodings(edwardsPoints, ODD_ENCODINGS) },
  ristretto255: {
    point: madeFrom(elements),
    encoding: encodings(elements, [0n, 1n, P - 1n, P + 1n].map(littleEndian)),
  },
};

export const asHex = (encoding) => encoding.map((each) => (each?.constructor === Uint8Array ? toHex(each) : each));

export const scalar = mostly(fc.bigInt(1n, L - 1n), [1n, 6n, L - 1n], [0n, L, -1n, 5, undefined]);

const tag = mostly(fc.oneof(bytesOf(1, 300), fc.constant('a tag')), ['', new Uint8Array(0), 'clé', 7, undefined]);

export const hashArguments = fc.tuple(
  mostly(bytesOf(0, 200), JUNK),
  mostly(fc.record({ DST: tag }), [undefined], [{}, { DST: '', allowEmptyDST: true }, { dst: 'other' }, null]),
);

export const uniformBytes = mostly(bytesOf(64), wrongLengths(64), JUNK);

/** Calls a point's method. An argument that is a function makes another point. */
export const callingOnPoint = (Point, name, make, args) =>
  make(Point)[name](...args.map((each) => (typeof each === 'function' ? each(Point) : each)));
