// The installed tarball under the libraries that it stands in for or beside.
import { BIP32Factory } from 'bip32';
import * as bitcoin from 'bitcoinjs-lib';
import { ECPairFactory } from 'ecpair';
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as tiny from 'tiny-secp256k1';
import { expect, it } from 'vitest';
import { failureOf, samplesWithClients } from '../docs/run-sample.js';
import { project, scratch } from './project.js';

const app = join(scratch, 'with-clients');
const clients = join(import.meta.dirname, 'node_modules');
mkdirSync(join(app, 'node_modules'), { recursive: true });
symlinkSync(join(project, 'node_modules/fieldcurve'), join(app, 'node_modules/fieldcurve'), 'junction');
for (const name of readdirSync(clients).filter((name) => !name.startsWith('.'))) {
  symlinkSync(join(clients, name), join(app, 'node_modules', name), 'junction');
}

it.each(samplesWithClients)('%s', (_, code) => expect(failureOf(app, code)).toBe(''));

/** Derives a wallet, and spends from a SegWit and a Taproot address of it. */
function walletOn(ecc) {
  // Each of the three first tries the library on known answers.
  bitcoin.initEccLib(ecc);
  const [bip32, ECPair] = [BIP32Factory(ecc), ECPairFactory(ecc)];
  const root = bip32.fromSeed(new Uint8Array(64).fill(1));
  const account = root.derivePath("m/84'/0'/0'/0");
  const watched = Array.from({ length: 20 }, (_, i) => account.neutered().derive(i).toBase58());

  const segwitKey = ECPair.fromWIF(account.derive(0).toWIF());
  const taprootKey = root.derivePath("m/86'/0'/0'/0/0");
  const internalPubkey = bitcoin.toXOnly(taprootKey.publicKey);
  const segwit = bitcoin.payments.p2wpkh({ pubkey: segwitKey.publicKey });
  const taproot = bitcoin.payments.p2tr({ internalPubkey });
  const coin = (index, { output }) => ({ hash: '11'.repeat(32), index, witnessUtxo: { script: output, value: 5000n } });
  const psbt = new bitcoin.Psbt()
    .addInput(coin(0, segwit))
    .addInput({ ...coin(1, taproot), tapInternalKey: internalPubkey })
    .addOutput({ address: taproot.address, value: 9000n })
    .signInput(0, segwitKey)
    .signInput(1, taprootKey.tweak(bitcoin.crypto.taggedHash('TapTweak', internalPubkey)));
  const isValid = psbt.validateSignaturesOfAllInputs((key, hash, signature) =>
    key.length === 32 ? ecc.verifySchnorr(hash, key, signature) : ecc.verify(hash, key, signature),
  );
  const lowR = segwitKey.sign(new Uint8Array(32).fill(3), true);
  return { watched, isValid, lowR, spend: psbt.finalizeAllInputs().extractTransaction().toHex() };
}

it('bip32, ecpair and bitcoinjs-lib make the same wallet and spend as on tiny-secp256k1', async () => {
  const entry = join(app, 'entry.mjs');
  writeFileSync(entry, "export * from 'fieldcurve/compat/tiny-secp256k1';");
  const ours = walletOn(await import(pathToFileURL(entry)));
  expect(ours.isValid).toBe(true);
  expect(ours).toEqual(walletOn(tiny));
});
