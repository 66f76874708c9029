import { optionalBoolean, requireMembers } from '../runtime/arguments.js';
import { FieldcurveError } from '../runtime/error.js';
import type { Instance } from '../runtime/instance.js';
import { Slot, Status } from './calls.js';
import { readSlot, withSecrets, type Engine } from './engine.js';
import { requirePublicKey } from './point.js';
import { badPublicKey, pointFault, requireSecret, secretOutOfRange } from './raw-keys.js';

/** Each pair is a secret key and a peer's public key, with the names of the two arguments. */
type Pair = readonly [secret: unknown, peer: unknown, secretName: string, peerName: string];

function agree(
  engine: Engine,
  pairs: readonly Pair[],
  enter: () => Instance,
  run: (instance: Instance) => number,
): Uint8Array<ArrayBuffer> {
  const secrets = pairs.map(([secret, , name]) => requireSecret(engine, secret, name));
  const peers = pairs.map(([, peer, , name]) => requirePublicKey(engine, peer, name));
  const instance = enter();
  return withSecrets(instance, secrets, () => {
    peers.forEach((peer, i) => {
      instance.bytes.set(peer, instance.io + (i ? Slot.secondKey : Slot.key));
    });
    const outcome = run(instance);
    if (outcome === Status.ok) return readSlot(instance, Slot.result, engine.coordinateBytes);
    const status = outcome % Status.secondArgument;
    const [, , secretName, peerName] = pairs[Number(outcome >= Status.secondArgument)];
    if (status === Status.badSecret) throw secretOutOfRange(engine, secretName);
    const fault = pointFault(status);
    if (fault) throw badPublicKey(engine, peerName, fault);
    throw new FieldcurveError('IDENTITY', 'The shared point is the identity. Start again with new ephemeral keys.');
  });
}

export function ecdh(engine: Engine, secretKey: unknown, peer: unknown, options: unknown): Uint8Array<ArrayBuffer> {
  const { cofactor } = options === undefined ? {} : requireMembers(options, 'options', ['cofactor']);
  const withCofactor = Number(optionalBoolean(cofactor, 'cofactor', false));
  return agree(
    engine,
    [[secretKey, peer, 'secretKey', 'peerPublicKey']],
    () => engine.enter(),
    ({ call }) => call.agree_ecdh(withCofactor),
  );
}

export function mqv(engine: Engine, keys: unknown): Uint8Array<ArrayBuffer> {
  const given = requireMembers(keys, 'keys', ['staticSecret', 'ephemeralSecret', 'peerStatic', 'peerEphemeral']);
  return agree(
    engine,
    [
      [given.staticSecret, given.peerStatic, 'staticSecret', 'peerStatic'],
      [given.ephemeralSecret, given.peerEphemeral, 'ephemeralSecret', 'peerEphemeral'],
    ],
    () => engine.enterWithBaseTable(),
    ({ call }) => call.agree_mqv(),
  );
}
