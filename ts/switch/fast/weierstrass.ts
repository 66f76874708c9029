// secp256k1 and the NIST curves. A secret key given as bytes or hex never becomes a bigint here.
import { encodeRecord, multiply, publicKeyOf, recordOf } from '../../curve/raw-keys.js';
import { From } from '../../runtime/binding.js';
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
    keygen: keyCalls(front, noble, (secret) => publicKeyOf(group, secret, true)).keygen,
    getPublicKey(secretKey, isCompressed) {
      const secret = secretOf(front, secretKey);
      return secret && isOptionalFlag(isCompressed) ? publicKeyOf(group, secret, isCompressed ?? true) : undefined;
    },
    getSharedSecret(secretKey, publicKey, isCompressed) {
      const [secret, key] = [secretOf(front, secretKey), sec1KeyOf(front, publicKey)];
      const peer = key && recordOf(group, key);
      if (!secret || !peer || !isOptionalFlag(isCompressed)) return undefined;
      const record = multiply(group, { base: From.record, record: peer }, secret, { name: 'secretKey' });
      const shared = encodeRecord(record, isCompressed ?? true);
      record.fill(0);
      return shared;
    },
  });
}
