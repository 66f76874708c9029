// A program on five packages that are built on noble. It knows nothing of fieldcurve: tests and a race alias that in.
import {
  generateKeyPairFromSeed,
  privateKeyFromRaw,
  publicKeyFromProtobuf,
  publicKeyToProtobuf,
} from '@libp2p/crypto/keys';
import { HDKey } from '@scure/bip32';
import * as bitcoin from '@scure/btc-signer';
import * as musig from '@scure/btc-signer/musig2.js';
import { elligatorSwift } from '@scure/btc-signer/p2p.js';
import { pubECDSA, pubSchnorr, signECDSA } from '@scure/btc-signer/utils.js';
import * as ethereum from 'micro-eth-signer';
import * as nip44 from 'nostr-tools/nip44';
import * as nostr from 'nostr-tools/pure';

const COUNT = 8;
const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
const secretOf = (i) => Uint8Array.from({ length: 32 }, (_, at) => 29 * i + 101 * at * (at + i) + 1);
const each = (make) => Array.from({ length: COUNT }, (_, i) => make(i));
const secrets = each(secretOf);

function walletCalls() {
  const account = HDKey.fromMasterSeed(secrets[0]).derive("m/84'/0'/0'/0");
  const watching = HDKey.fromExtendedKey(account.publicExtendedKey);
  return {
    'derive a secret key': (i) => account.deriveChild(i).privateKey,
    'derive a public key': (i) => watching.deriveChild(i).publicKey,
  };
}

function nostrCalls() {
  const sign = (i) => nostr.finalizeEvent({ kind: 1, created_at: i, tags: [], content: 'hello' }, secrets[i]);
  // Through JSON, since an event remembers that it has been verified.
  const events = each((i) => JSON.stringify(sign(i)));
  const peer = nostr.getPublicKey(secretOf(COUNT));
  return {
    'sign an event': sign,
    'verify an event': (i) => nostr.verifyEvent(JSON.parse(events[i])),
    'NIP-44 key': (i) => nip44.getConversationKey(secrets[i], peer),
  };
}

function ethereumCalls() {
  const payment = { to: `0x${'11'.repeat(20)}`, value: 1n, maxFeePerGas: 10n ** 11n };
  const unsigned = each((i) => ethereum.Transaction.prepare({ ...payment, nonce: BigInt(i) }));
  const signed = each((i) => unsigned[i].signBy(secrets[i]));
  return {
    'sign a transaction': (i) => unsigned[i].signBy(secrets[i]).raw,
    'recover its sender': (i) => signed[i].recoverSender(),
  };
}

function spend(payment, secret) {
  const transaction = new bitcoin.Transaction();
  const witnessUtxo = { script: payment.script, amount: 5000n };
  transaction.addInput({ ...payment, txid: secrets[0], index: 0, witnessUtxo });
  transaction.addOutput({ script: payment.script, amount: 4000n });
  transaction.sign(secret);
  transaction.finalize();
  return transaction.extract();
}

function bitcoinCalls() {
  const payments = secrets.map((secret) => bitcoin.p2tr(pubSchnorr(secret)));
  return { 'Taproot spend': (i) => spend(payments[i], secrets[i]) };
}

async function libp2pCalls() {
  const keys = secrets.map((secret) => privateKeyFromRaw(secret));
  const signatures = await Promise.all(keys.map((key) => key.sign(secrets[0])));
  return {
    'secp256k1 sign': (i) => keys[i].sign(secrets[0]),
    'secp256k1 verify': (i) => keys[i].publicKey.verify(secrets[0], signatures[i]),
    'Ed25519 key': async (i) => (await generateKeyPairFromSeed('Ed25519', secrets[i])).raw,
  };
}

/** By client and name, the calls that the curve bounds. Each does all of its inputs, and gives their outputs. */
export async function curveBoundCalls() {
  const clients = {
    '@scure/bip32': walletCalls(),
    'nostr-tools': nostrCalls(),
    'micro-eth-signer': ethereumCalls(),
    '@scure/btc-signer': bitcoinCalls(),
    '@libp2p/crypto': await libp2pCalls(),
  };
  const named = Object.entries(clients).flatMap(([client, calls]) =>
    Object.entries(calls).map(([name, call]) => [`${client}: ${name}`, () => Promise.all(each(call))]),
  );
  return Object.fromEntries(named);
}

function signTogether(signers, message) {
  const keys = signers.map(musig.IndividualPubkey);
  const tweak = [[secrets[7]], [true]];
  const joint = musig.keyAggExport(musig.keyAggregate(keys, ...tweak));
  const nonces = signers.map((secret, i) => musig.nonceGen(keys[i], secret, joint, message));
  const session = new musig.Session(musig.nonceAggregate(nonces.map((nonce) => nonce.public)), keys, message, ...tweak);
  return [joint, session.partialSigAgg(signers.map((secret, i) => session.sign(nonces[i].secret, secret)))];
}

const refuses = (call) =>
  Promise.resolve()
    .then(call)
    .then(
      (result) => result === false,
      () => true,
    );

/** Other corners of the clients, and input that they must refuse. */
const OTHER_CALLS = {
  'SegWit spend': () => secrets.map((secret) => spend(bitcoin.p2wpkh(pubECDSA(secret)), secret)),
  'low r': () => secrets.map((secret) => signECDSA(secrets[0], secret, true)),
  MuSig2: () => signTogether(secrets.slice(0, 3), secrets[3]),
  'BIP-324': () => secrets.map((secret) => elligatorSwift.getSharedSecret(secret, Uint8Array.of(...secret, ...secret))),
  'EIP-191': () => secrets.map((secret) => ethereum.eip191Signer.sign('hello', secret)),
  'a key through protobuf': () =>
    publicKeyFromProtobuf(publicKeyToProtobuf(privateKeyFromRaw(secrets[0]).publicKey)).raw,
  refusals: () =>
    Promise.all(
      [
        () => new HDKey({ privateKey: new Uint8Array(32), chainCode: secrets[0] }),
        () =>
          nostr.verifyEvent({ ...JSON.parse(JSON.stringify(nostrCalls()['sign an event'](0))), sig: '11'.repeat(64) }),
        () => ethereum.addr.fromPublicKey(new Uint8Array(65).fill(4)),
        () => bitcoin.p2tr(new Uint8Array(32).fill(255)),
        () => privateKeyFromRaw(secrets[0]).publicKey.verify(secrets[0], secrets[1]),
      ].map(refuses),
    ),
};

/** Every output as JSON, with each random byte held at 7 so that hedged signatures can be compared. */
export async function report() {
  crypto.getRandomValues = (bytes) => bytes.fill(7);
  const outputs = {};
  try {
    for (const [name, call] of Object.entries({ ...(await curveBoundCalls()), ...OTHER_CALLS }))
      outputs[name] = await call();
  } finally {
    delete crypto.getRandomValues;
  }
  const spelt = (value) =>
    value instanceof Uint8Array ? toHex(value) : typeof value === 'bigint' ? String(value) : value;
  return JSON.stringify(outputs, function (name) {
    return spelt(this[name]);
  });
}
