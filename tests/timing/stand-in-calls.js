// The calls of noble's stand-ins, and of the switch, that take a secret as bytes.
import * as nobleEdwards from '@noble/curves/ed25519.js';
import * as nobleNist from '@noble/curves/nist.js';
import * as nobleSecp256k1 from '@noble/curves/secp256k1.js';
import * as edwardsEntry from '../../ts/compat/noble/ed25519.js';
import * as nist from '../../ts/compat/noble/nist.js';
import * as secp256k1Entry from '../../ts/compat/noble/secp256k1.js';
import { getCurve } from '../../ts/index.js';
import { draws } from '../support/draws.js';
import { secretsFor } from './secret-calls.js';

const message = draws('stand-ins').bytes(40);

function callsOf(standIn, secrets) {
  const { keygen, getPublicKey, getSharedSecret, sign, utils, lengths } = standIn;
  const peer = getPublicKey(secrets.at(-1));
  const seedOf = (secret) => Buffer.alloc(lengths.seed, secret);
  const calls = {
    getPublicKey,
    keygen: (secret) => keygen(seedOf(secret)),
    // A seed on Curve25519 is the key itself, so no module sees it.
    randomSecretKey: lengths.seed > 32 && ((secret) => utils.randomSecretKey(seedOf(secret))),
    getSharedSecret: getSharedSecret && ((secret) => getSharedSecret(secret, peer)),
    sign: sign && ((secret) => sign(message, secret, lengths.publicKeyHasPrefix === false ? secret : undefined)),
    // On Ed25519 it reads only the length.
    isValidSecretKey: standIn !== ed25519 && utils.isValidSecretKey,
    toMontgomerySecret: utils.toMontgomerySecret,
    getExtendedPublicKey: utils.getExtendedPublicKey,
    taggedHash: utils.taggedHash && ((secret) => utils.taggedHash('MuSig/nonce', secret, message)),
  };
  return Object.fromEntries(Object.entries(calls).filter(([, call]) => call));
}

const [{ ed25519, x25519 }, { p256, p384, p521 }, { schnorr, secp256k1 }] = [edwardsEntry, nist, secp256k1Entry];
const STAND_INS = { secp256k1, p256, p384, p521, schnorr, ed25519, x25519 };
const NOBLE = { ...nobleSecp256k1, ...nobleNist, ...nobleEdwards };

const secretsOn = (name) => secretsFor(getCurve(/^p\d+$/.test(name) ? name : 'secp256k1'));

const switched = await Promise.all(
  Object.keys(STAND_INS).map(async (name) => {
    const { speedUp } = await import(`../../ts/switch/curves/${name}.ts`);
    return [name, speedUp(NOBLE[name], {})];
  }),
);

const HASHERS = Object.entries({ ...edwardsEntry, ...nist, ...secp256k1Entry }).filter(([name]) =>
  /_hasher/.test(name),
);

/** Rows as those of `everyScheme`. */
export const everyStandIn = () => [
  ...Object.entries(STAND_INS).map(([name, standIn]) => {
    const secrets = secretsOn(name);
    return [`the stand-in for noble’s ${name}`, secrets, callsOf(standIn, secrets)];
  }),
  ...HASHERS.map(([name, { hashToCurve }]) => [
    `the stand-in for noble’s ${name}`,
    secretsOn(name),
    { hashToCurve: (secret) => hashToCurve(secret).toBytes() },
  ]),
  ...switched.map(([name, curve]) => {
    // The switch leaves a secret of nearly all ones to noble on X25519, and all else that is not named here.
    const secrets = secretsOn(name).filter(
      (secret) => name !== 'x25519' || secret.subarray(1, 31).some((byte) => byte < 255),
    );
    const calls = Object.entries(callsOf(curve, secrets)).filter(([call]) =>
      /^(getPublicKey|getSharedSecret|sign)$/.test(call),
    );
    return [`the switch on noble’s ${name}`, secrets, Object.fromEntries(calls)];
  }),
];
