// BIP-340, Ed25519 and X25519.
import { auxiliaryOf } from '../../curve/protocols/bip340.js';
import { SCHEME_BYTES, derivePublicKey, sign } from '../../curve/protocols/scheme/sign.js';
import { verdictOn } from '../../curve/protocols/scheme/verify.js';
import { derive, ecdh } from '../../curve/protocols/xdh.js';
import { bigintToBytes, concatBytes } from '../../runtime/bytes.js';
import { bytesOf, isOptionalFlag, optionsOf, secretOf } from './arguments.js';
import { decompressors } from './decompressors.js';
import { speedUpEdwards } from './edwards.js';
import { verdictFrom, type Front } from './front.js';
import { keyCalls, type NobleKeys } from './keys.js';
import type { NoblePointClass } from './points.js';

function signWith(front: Front, message: unknown, secretKey: unknown, auxiliary?: Uint8Array): Uint8Array | undefined {
  const [bytes, secret] = [bytesOf(front, message), secretOf(front, secretKey)];
  return bytes && secret && sign(front.group, bytes, secret, auxiliary);
}

/**
 * Verifies by the strict rules. A signature that only lenient rules could accept is left to noble, whose versions
 * disagree on it.
 */
function verify(front: Front, values: readonly unknown[]): boolean | undefined {
  const given = values.map((value) => bytesOf(front, value));
  return given.includes(undefined) ? undefined : verdictFrom(verdictOn(front.group, given, false));
}

interface NobleSchnorr extends NobleKeys {
  readonly Point?: object;
}

export function bip340(front: Front, noble: NobleSchnorr): object {
  const { group } = front;
  const utils = front.speedUpCopy(noble.utils, {
    lift_x(x) {
      const decompress = noble.Point && decompressors.get(noble.Point);
      if (typeof x !== 'bigint' || x !== BigInt.asUintN(256, x)) return undefined;
      return decompress?.(concatBytes([2], bigintToBytes(x, SCHEME_BYTES)));
    },
  });
  return front.speedUpCopy(
    noble,
    {
      ...keyCalls(front, noble, (secret) => derivePublicKey(group, secret)),
      sign(message, secretKey, auxRand) {
        const auxiliary = auxRand === undefined ? auxiliaryOf(auxRand) : bytesOf(front, auxRand, SCHEME_BYTES);
        return auxiliary && signWith(front, message, secretKey, auxiliary);
      },
      verify: (signature, message, publicKey) => verify(front, [signature, message, publicKey]),
    },
    { utils },
  );
}

export function eddsa(
  front: Front,
  noble: NobleKeys & ({ Point: NoblePointClass } | { ExtendedPoint: NoblePointClass }),
): object {
  speedUpEdwards(front, 'Point' in noble ? noble.Point : noble.ExtendedPoint);
  return front.speedUpCopy(noble, {
    ...keyCalls(front, noble, (secret) => derivePublicKey(front.group, secret)),
    sign: (message, secretKey, options) => optionsOf(options, []) && signWith(front, message, secretKey),
    verify(signature, message, publicKey, given) {
      const options = optionsOf(given, ['zip215']);
      return options && isOptionalFlag(options.zip215) ? verify(front, [signature, message, publicKey]) : undefined;
    },
  });
}

/**
 * Whether the number may be 2^255 − 19 or more, which old versions refuse in u and even in a secret key. It tests that
 * bytes 1 to 30 are all 0xff, without branching on any single byte. A random secret key matches once in 2^240.
 */
const mayBeUnreduced = (bytes: Uint8Array): boolean =>
  bytes.reduce((all, byte, i) => (i > 0 && i < 31 ? all & byte : all), 0xff) === 0xff;

export function xdh(front: Front, noble: NobleKeys): object {
  const keys = keyCalls(front, noble, (secret) => (mayBeUnreduced(secret) ? undefined : derive(front.group, secret)));
  function getSharedSecret(secretKey: unknown, publicKey: unknown): Uint8Array | undefined {
    const [secret, u] = [secretOf(front, secretKey), bytesOf(front, publicKey, SCHEME_BYTES)];
    const isUsual = secret && u && u[31] < 0x80 && !mayBeUnreduced(u) && !mayBeUnreduced(secret);
    return isUsual ? ecdh(front.group, secret, u) : undefined;
  }
  return front.speedUpCopy(noble, {
    ...keys,
    getSharedSecret,
    scalarMultBase: keys.getPublicKey,
    scalarMult: getSharedSecret,
  });
}
