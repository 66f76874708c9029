// secp256k1 and the NIST curves. A secret key given as bytes or hex never becomes a bigint here.
import { sec1Point } from '../../curve/codecs/sec1.js';
import { multiplyBySecret } from '../../curve/raw-keys.js';
import { isOptionalFlag, isPlainBytes, sec1KeyOf, secretOf } from './arguments.js';
import { decompressors } from './decompressors.js';
import type { Front } from './front.js';
import { keyCalls, type NobleKeys } from './keys.js';
import { speedUpArithmetic, type NoblePoint, type NoblePointClass } from './points.js';
import { signatureCalls, type NobleSigning } from './signatures.js';

type NobleCurve = NobleKeys & NobleSigning & ({ Point: NoblePointClass } | { ProjectivePoint: NoblePointClass });

/** Speeds up the decoding of compressed points only. They need a square root, while uncompressed ones are cheap. */
function speedUpDecoding(front: Front, Point: NoblePointClass): void {
  function decompress(value: unknown): NoblePoint | undefined {
    const key = sec1KeyOf(front, value, 1 + front.group.coordinateBytes);
    const point = key && sec1Point(front.group, key);
    return point && Point.fromAffine(point.affine);
  }
  decompressors.set(Point, decompress);
  front.speedUpMethods(Point, {
    fromBytes: (bytes) => (isPlainBytes(bytes) ? decompress(bytes) : undefined),
    // In noble 2, `fromHex` takes only text, and calls `fromBytes`.
    ...(front.dialect.isNoble1 && { fromHex: decompress }),
  });
}

export function weierstrass(front: Front, noble: NobleCurve): object {
  const { group } = front;
  const Point = 'Point' in noble ? noble.Point : noble.ProjectivePoint;
  speedUpArithmetic(front, Point);
  speedUpDecoding(front, Point);
  return front.speedUpCopy(noble, {
    ...signatureCalls(front, noble, Point),
    keygen: keyCalls(front, noble, (secret) => multiplyBySecret(group, secret, true)).keygen,
    getPublicKey(secretKey, isCompressed) {
      const secret = secretOf(front, secretKey);
      return secret && isOptionalFlag(isCompressed) ? multiplyBySecret(group, secret, isCompressed ?? true) : undefined;
    },
    getSharedSecret(secretKey, publicKey, isCompressed) {
      const [secret, key] = [secretOf(front, secretKey), sec1KeyOf(front, publicKey)];
      if (!secret || !key || !isOptionalFlag(isCompressed)) return undefined;
      return multiplyBySecret(group, secret, isCompressed ?? true, key);
    },
  });
}
