// Keys and signing for wasm/protocol/scheme.h.
import { Flag } from '../../../runtime/binding.js';
import { requireBytes, type Output } from '../../../runtime/bytes.js';
import { FieldcurveError } from '../../../runtime/error.js';
import type { CurveInstance } from '../../bound-curve.js';
import type { Signer } from '../../curve.js';
import type { Group } from '../../group.js';
import { feedMessage } from '../../message.js';
import { requireSecret, secretOutOfRange } from '../../raw-keys.js';

/** The number of bytes in a secret key, a public key, and each half of a signature. */
export const SCHEME_BYTES = 32;

/**
 * Leaves the expanded key, which starts with the public key, in the second secret slot, and gives its size in bytes.
 */
function expand(group: Group, instance: CurveInstance, secret: Uint8Array): number {
  instance.slots.secret.set(secret);
  const size = instance.call.expand_secret();
  if (size === 0) throw secretOutOfRange(group, 'secretKey');
  return size;
}

export function derivePublicKey(group: Group, secret: Uint8Array): Output {
  const instance = group.main.enterWithBaseTable();
  return instance.wiping(() => {
    expand(group, instance, secret);
    return instance.slots.secondSecret.slice(0, SCHEME_BYTES);
  });
}

function signWith(
  group: Group,
  placeKey: (instance: CurveInstance) => void,
  value: unknown,
  auxiliary?: Uint8Array,
): Output {
  // The message is hashed twice. Were another thread to change it in between, one nonce would sign two messages.
  const given = requireBytes(value, 'message');
  const message = given.buffer instanceof ArrayBuffer ? given : given.slice();
  const instance = group.main.enterWithBaseTable();
  const feed = (): number => feedMessage(instance, message, Flag.messageContinues)[1];
  return instance.wiping(() => {
    placeKey(instance);
    if (auxiliary) instance.slots.entropy.set(auxiliary);
    instance.call.start_signing();
    if (!instance.call.commit_to_nonce(feed())) throw new FieldcurveError('UNSUPPORTED', 'The nonce is 0. Sign again.');
    instance.call.finish_signing(feed());
    return instance.slots.signature.slice(0, 2 * SCHEME_BYTES);
  });
}

export function sign(group: Group, message: unknown, secretKey: unknown, auxiliary?: Uint8Array): Output {
  const secret = requireSecret(group, secretKey, 'secretKey');
  return signWith(group, (instance) => expand(group, instance, secret), message, auxiliary);
}

/** Gives the expanded key that a signer keeps. `extra` is any argument after the key, which is refused. */
export function expandedKey(group: Group, secretKey: unknown, extra: unknown): Uint8Array {
  if (extra !== undefined) {
    throw new FieldcurveError(
      'INVALID_ARGUMENT',
      'signer takes a secret key alone, and derives the public key itself.',
    );
  }
  const secret = requireSecret(group, secretKey, 'secretKey');
  const instance = group.main.enterWithBaseTable();
  return instance.wiping(() => instance.slots.secondSecret.slice(0, expand(group, instance, secret)));
}

/** `auxiliaryOf` reads whatever follows the message in a call of `sign`. */
export function signerOf(
  group: Group,
  expanded: Uint8Array,
  auxiliaryOf: (value: unknown) => Uint8Array | undefined,
): Signer<[unknown?]> {
  let isWiped = false;
  function placeKey({ slots }: CurveInstance): void {
    if (isWiped) throw new FieldcurveError('INVALID_SECRET_KEY', 'This signer has been wiped. Make another.');
    slots.secondSecret.set(expanded);
  }
  return Object.freeze<Signer<[unknown?]>>({
    get publicKey() {
      return expanded.slice(0, SCHEME_BYTES);
    },
    sign: (message, extra) => signWith(group, placeKey, message, auxiliaryOf(extra)),
    wipe() {
      isWiped = true;
      expanded.fill(0, SCHEME_BYTES);
    },
  });
}
