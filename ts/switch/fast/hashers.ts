// noble's hashers, which it has from version 1.9.
import type { PointState } from '../../curve/point-state.js';
import { SUITES, hashToPoint, hashToScalar, suiteOf, type Suite, type Tagged } from '../../curve/protocols/hashing.js';
import { asciiBytes, bytesToBigint, isAscii } from '../../runtime/bytes.js';
import { once } from '../../runtime/once.js';
import { isPlainBytes, optionsOf } from './arguments.js';
import { derive, elementOf, type NobleElementClass } from './edwards.js';
import type { FastCalls, Front } from './front.js';
import type { NoblePointClass } from './points.js';

interface NobleHasher {
  readonly hashToCurve: (message: Uint8Array, options: { DST: string }) => object;
}

/** Finds the class of a hasher's points by hashing once, on first use, because only noble 2 exposes that class. */
const classOf = (noble: NobleHasher): (() => object) =>
  once(() => noble.hashToCurve(new Uint8Array(0), { DST: 'class' }).constructor);

/**
 * Reads a message and its domain separation tag, which must be bytes or ASCII text. Options without a tag are left to
 * noble, and so is `hashToScalar` without options, because its versions differ there.
 */
function taggedOf(message: unknown, options: unknown, fallback?: string): Tagged | undefined {
  const given = options === undefined ? fallback : optionsOf(options, ['DST'])?.DST;
  const tag = typeof given === 'string' && isAscii(given) ? asciiBytes(given) : given;
  return isPlainBytes(message) && isPlainBytes(tag) && tag.length > 0 ? { message, tag } : undefined;
}

function hashCalls({ group }: Front, suite: Suite, wrap: (state: PointState) => object): FastCalls {
  const toPoint = (elements: 1 | 2, ending: string) => (message: unknown, options: unknown) => {
    const tagged = taggedOf(message, options, suite.name + ending);
    return tagged && wrap(hashToPoint(group, suite, tagged, elements));
  };
  return {
    hashToCurve: toPoint(2, 'RO_'),
    encodeToCurve: toPoint(1, 'NU_'),
    hashToScalar(message, options) {
      const tagged = taggedOf(message, options);
      const scalar = tagged && hashToScalar(group, suite, tagged);
      return scalar && bytesToBigint(group.isLittleEndian ? scalar.reverse() : scalar);
    },
  };
}

export function hasher(front: Front, noble: NobleHasher): object {
  const Point = classOf(noble) as () => NoblePointClass;
  return front.speedUpCopy(
    noble,
    hashCalls(front, suiteOf(front.group), (state) => Point().fromAffine(state.affine)),
  );
}

export function ristrettoHasher(front: Front, noble: NobleHasher): object {
  const Element = classOf(noble) as () => NobleElementClass;
  return front.speedUpCopy(noble, {
    ...hashCalls(front, SUITES.ristretto255, (state) => elementOf(Element(), state)),
    deriveToCurve: (bytes) => derive(front, Element(), bytes),
  });
}
