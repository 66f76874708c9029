// ECDH and MQV.
import { optionalBoolean, requireMembers } from '../../runtime/arguments.js';
import { Status } from '../../runtime/binding.js';
import type { Output } from '../../runtime/bytes.js';
import { FieldcurveError } from '../../runtime/error.js';
import type { CurveInstance } from '../bound-curve.js';
import type { AgreementCalls } from '../curve.js';
import type { Group } from '../group.js';
import { requirePublicKey } from '../codecs/sec1.js';
import { badPublicKey, pointFault, requireSecret, secretOutOfRange } from '../raw-keys.js';

/** Gives the shared x, or throws the error for `outcome`. `names` has the argument names of each pair of keys. */
function sharedX(
  group: Group,
  instance: CurveInstance,
  outcome: number,
  ...names: (readonly [secret: string, peer: string])[]
): Output {
  if (outcome === Status.ok) return instance.slots.result.slice(0, group.coordinateBytes);
  const status = outcome % Status.secondArgument;
  const [secretName, peerName] = names[Number(outcome >= Status.secondArgument)];
  if (status === Status.badSecret) throw secretOutOfRange(group, secretName);
  const fault = pointFault(status);
  if (fault) throw badPublicKey(group, peerName, fault);
  throw new FieldcurveError('IDENTITY', 'The shared point is the identity. Start again with new ephemeral keys.');
}

function ecdh(group: Group, secretKey: unknown, peerPublicKey: unknown, options: unknown): Output {
  const { cofactor } = options === undefined ? {} : requireMembers(options, 'options', ['cofactor']);
  const withCofactor = Number(optionalBoolean(cofactor, 'cofactor', false));
  const secret = requireSecret(group, secretKey, 'secretKey');
  const peer = requirePublicKey(group, peerPublicKey, 'peerPublicKey');
  const instance = group.main.enter();
  return instance.wiping(() => {
    instance.slots.secret.set(secret);
    instance.slots.key.set(peer);
    return sharedX(group, instance, instance.call.agree_ecdh(withCofactor), ['secretKey', 'peerPublicKey']);
  });
}

function mqv(group: Group, keys: unknown): Output {
  const [secretNames, peerNames] = [
    ['staticSecret', 'ephemeralSecret'],
    ['peerStatic', 'peerEphemeral'],
  ] as const;
  const given = requireMembers(keys, 'keys', [...secretNames, ...peerNames]);
  // Each member is copied as it is read, since the next may be a getter that reuses its buffer or calls the library.
  const secrets: Uint8Array[] = [];
  try {
    for (const name of secretNames) secrets.push(requireSecret(group, given[name], name).slice());
    const peers = peerNames.map((name) => requirePublicKey(group, given[name], name).slice());
    const instance = group.main.enterWithBaseTable();
    return instance.wiping(() => {
      instance.slots.secret.set(secrets[0]);
      instance.slots.secondSecret.set(secrets[1]);
      instance.slots.key.set(peers[0]);
      instance.slots.secondKey.set(peers[1]);
      const names = secretNames.map((name, i) => [name, peerNames[i]] as const);
      return sharedX(group, instance, instance.call.agree_mqv(), ...names);
    });
  } finally {
    for (const secret of secrets) secret.fill(0);
  }
}

export const agreementCalls = (group: Group): AgreementCalls => ({
  ecdh: (secretKey, peerPublicKey, options) => ecdh(group, secretKey, peerPublicKey, options),
  mqv: (keys) => mqv(group, keys),
});
