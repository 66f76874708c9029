// The calls of noble's stand-ins that take a secret as bytes.
import { ed25519, x25519 } from '../../ts/compat/noble/ed25519.js';
import * as nist from '../../ts/compat/noble/nist.js';
import { schnorr, secp256k1 } from '../../ts/compat/noble/secp256k1.js';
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
    randomSecretKey: (secret) => utils.randomSecretKey(seedOf(secret)),
    getSharedSecret: getSharedSecret && ((secret) => getSharedSecret(secret, peer)),
    sign: sign && ((secret) => sign(message, secret, standIn === schnorr ? secret : undefined)),
    // On Ed25519 it reads only the length.
    isValidSecretKey: standIn !== ed25519 && utils.isValidSecretKey,
    toMontgomerySecret: utils.toMontgomerySecret,
    getExtendedPublicKey: utils.getExtendedPublicKey,
    taggedHash: utils.taggedHash && ((secret) => utils.taggedHash('MuSig/nonce', secret, message)),
  };
  return Object.fromEntries(Object.entries(calls).filter(([, call]) => call));
}

/** Rows as those of `everyScheme`. */
export const everyStandIn = () =>
  Object.entries({ secp256k1, ...nist, schnorr, ed25519, x25519 }).map(([name, standIn]) => {
    const secrets = secretsFor(getCurve(name in nist ? name : 'secp256k1'));
    return [`the stand-in for noble’s ${name}`, secrets, callsOf(standIn, secrets)];
  });
