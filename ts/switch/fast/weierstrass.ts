// secp256k1 and the NIST curves. A secret key given as bytes or hex never becomes a bigint here.
import { multiplyBySecret } from '../../curve/raw-keys.js';
import { isOptionalFlag, sec1KeyOf, secretOf } from './arguments.js';
import type { Front } from './front.js';
import { keyCalls, type NobleKeys } from './keys.js';
import { speedUpPoints, type NoblePointClass } from './points.js';
import { signatureCalls, type NobleSigning } from './signatures.js';

type NobleCurve = NobleKeys & NobleSigning & ({ Point: NoblePointClass } | { ProjectivePoint: NoblePointClass });

export function weierstrass(front: Front, noble: NobleCurve): object {
  const { group } = front;
  const Point = 'Point' in noble ? noble.Point : noble.ProjectivePoint;
  speedUpPoints(front, Point);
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
