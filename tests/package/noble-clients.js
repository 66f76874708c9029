// A program on eleven packages that are built on noble 1 and 2. It knows nothing of fieldcurve.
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
import * as sr25519 from '@scure/sr25519';
import * as solana from '@solana/web3.js';
import * as ecies from 'eciesjs';
import { HDKey as OlderHDKey } from 'ethereum-cryptography/hdkey';
import { secp256k1 } from 'ethereum-cryptography/secp256k1';
import { ecdh } from 'ethereum-cryptography/secp256k1-compat';
import * as ethers from 'ethers';
import * as ethereum from 'micro-eth-signer';
import * as nip44 from 'nostr-tools/nip44';
import * as nostr from 'nostr-tools/pure';
import { recoverAddress } from 'viem';
import * as viemAccounts from 'viem/accounts';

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

const asHex = secrets.map((secret) => `0x${toHex(secret)}`);

async function viemCalls() {
  const accounts = asHex.map((secret) => viemAccounts.privateKeyToAccount(secret));
  const signatures = await Promise.all(accounts.map((account) => account.sign({ hash: asHex[0] })));
  return {
    'sign a message': (i) => accounts[i].signMessage({ message: 'hello' }),
    'recover an address': (i) => recoverAddress({ hash: asHex[0], signature: signatures[i] }),
  };
}

function ethersCalls() {
  const wallets = asHex.map((secret) => new ethers.Wallet(secret));
  const signatures = wallets.map((wallet) => wallet.signMessageSync('hello'));
  return {
    'sign a digest': (i) => wallets[i].signingKey.sign(secrets[0]),
    'sign a message': (i) => wallets[i].signMessageSync('hello'),
    'verify a message': (i) => ethers.verifyMessage('hello', signatures[i]),
  };
}

function ethereumCryptographyCalls() {
  const keys = secrets.map((secret) => secp256k1.getPublicKey(secret));
  const signatures = secrets.map((secret) => secp256k1.sign(secrets[0], secret));
  return {
    sign: (i) => secp256k1.sign(secrets[0], secrets[i]).toCompactRawBytes(),
    verify: (i) => secp256k1.verify(signatures[i], secrets[0], keys[i]),
  };
}

function eciesCalls() {
  const keys = secrets.map((secret) => new ecies.PrivateKey(secret).publicKey.toBytes());
  const sealed = keys.map((key) => ecies.encrypt(key, secrets[0]));
  return {
    encrypt: (i) => Uint8Array.from(ecies.encrypt(keys[i], secrets[0])),
    decrypt: (i) => Uint8Array.from(ecies.decrypt(secrets[i], sealed[i])),
  };
}

function solanaCalls() {
  const payers = secrets.map((secret) => solana.Keypair.fromSeed(secret));
  const [{ publicKey: toPubkey }] = payers;
  const messages = payers.map(({ publicKey }) =>
    new solana.TransactionMessage({
      payerKey: publicKey,
      recentBlockhash: toPubkey.toBase58(),
      instructions: [solana.SystemProgram.transfer({ fromPubkey: publicKey, toPubkey, lamports: 1 })],
    }).compileToV0Message(),
  );
  function sign(i) {
    const transaction = new solana.VersionedTransaction(messages[i]);
    transaction.sign([payers[i]]);
    return transaction.signatures[0];
  }
  return { 'sign a transaction': sign, 'a key pair': (i) => solana.Keypair.fromSeed(secrets[i]).secretKey };
}

function polkadotCalls() {
  const keys = secrets.map((secret) => sr25519.secretFromSeed(secret));
  const publicKeys = keys.map((key) => sr25519.getPublicKey(key));
  const sign = (i) => sr25519.sign(keys[i], secrets[i]);
  const signatures = each(sign);
  return {
    sign,
    verify: (i) => sr25519.verify(secrets[i], signatures[i], publicKeys[i]),
    'a shared secret': (i) => sr25519.getSharedSecret(keys[i], publicKeys.at(i - 1)),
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
    '@scure/sr25519': polkadotCalls(),
    viem: await viemCalls(),
    ethers: ethersCalls(),
    'ethereum-cryptography': ethereumCryptographyCalls(),
    eciesjs: eciesCalls(),
    '@solana/web3.js': solanaCalls(),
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
  'Solana’s derived addresses': () =>
    secrets.flatMap((owner) =>
      secrets.map((mint) => {
        const [address, bump] = solana.PublicKey.findProgramAddressSync(
          [owner, mint],
          new solana.PublicKey(secrets[1]),
        );
        return `${address} ${bump}`;
      }),
    ),
  'Solana’s legacy transaction': () => {
    const payer = solana.Keypair.fromSeed(secrets[0]);
    const transaction = new solana.Transaction({ recentBlockhash: payer.publicKey.toBase58() });
    transaction.add(
      solana.SystemProgram.transfer({ fromPubkey: payer.publicKey, toPubkey: payer.publicKey, lamports: 1 }),
    );
    transaction.sign(payer);
    return [transaction.verifySignatures(), toHex(transaction.serialize())];
  },
  'sr25519’s VRF': () => {
    const key = sr25519.secretFromSeed(secrets[0]);
    const proof = sr25519.vrf.sign(secrets[1], key);
    return [proof, sr25519.vrf.verify(secrets[1], proof, sr25519.getPublicKey(key))];
  },
  'wallets from a seed': () => [
    ethers.HDNodeWallet.fromSeed(secrets[0]).neuter().derivePath('0/1').address,
    viemAccounts.hdKeyToAccount(viemAccounts.HDKey.fromMasterSeed(secrets[0])).address,
    OlderHDKey.fromMasterSeed(secrets[0]).derive('m/0/1').publicKey,
  ],
  'shared secrets': () => [
    new ethers.SigningKey(asHex[0]).computeSharedSecret(asHex[1]),
    ecdh(secp256k1.getPublicKey(secrets[0]), secrets[1]),
  ],
  'ECIES on Curve25519': () =>
    ['x25519', 'ed25519'].map((ellipticCurve) => {
      const config = { ...ecies.ECIES_CONFIG, ellipticCurve, ephemeralKeySize: 32 };
      const key = new ecies.PrivateKey(secrets[0], ellipticCurve).publicKey.toBytes();
      return [toHex(key), toHex(ecies.decrypt(secrets[0], ecies.encrypt(key, secrets[1], config), config))];
    }),
  refusals: () =>
    Promise.all(
      [
        () => viemAccounts.privateKeyToAccount(`0x${'ff'.repeat(32)}`),
        () => ethers.SigningKey.computePublicKey(`0x02${'ff'.repeat(32)}`),
        () => secp256k1.verify(secp256k1.sign(secrets[0], secrets[1]), secrets[1], secp256k1.getPublicKey(secrets[1])),
        () => ecies.decrypt(secrets[1], ecies.encrypt(secp256k1.getPublicKey(secrets[0]), secrets[0])),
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
