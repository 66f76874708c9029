import { expect } from '@playwright/test';
import { createECDH, createHash, generateKeyPairSync, sign } from 'node:crypto';
import { lackBehind } from '../../../bench/lacks.js';
import { outlines } from '../../web/recorded.js';

const CURVES = [
  ...['prime192v1', 'secp224r1', 'prime256v1', 'secp384r1', 'secp521r1', 'secp256k1', 'secp160r1', 'sect113r1'],
  ...[256, 384, 512].map((bits) => `brainpoolP${bits}r1`),
  ...['163k1', '163r2', '233k1', '233r1', '283k1', '283r1', '409k1', '409r1', '571k1', '571r1'].map(
    (name) => `sect${name}`,
  ),
];

/** OpenSSL's answers on every tuned curve and two others. Its nonces are random, so its signatures are only verified. */
function standardCase(curve) {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: curve });
  const message = createHash('sha256').update(curve).digest();
  const signature = sign('sha256', message, { key: privateKey, dsaEncoding: 'ieee-p1363' });
  // In SEC 1's DER the secret is the octet string that follows the version.
  const der = privateKey.export({ type: 'sec1', format: 'der' });
  const start = der.indexOf(Buffer.of(2, 1, 1, 4)) + 5;
  const secretKey = der.subarray(start, start + der[start - 1]);
  const own = createECDH(curve);
  own.setPrivateKey(secretKey);
  const peerStatic = createECDH(curve).generateKeys();
  const values = {
    secretKey,
    publicKey: own.getPublicKey(),
    message,
    signature,
    peerStatic,
    ecdh: own.computeSecret(peerStatic),
  };
  const inHex = Object.entries(values).map(([name, value]) => [name, value.toString('hex')]);
  return { curve, foreignNonce: true, ...Object.fromEntries(inHex) };
}

/** `browser` is a Playwright page or any other `Browser`. Gives the kernels that it ran. */
export async function expectKnownAnswers(browser, site) {
  await browser.goto(site.library);
  const outcome = await browser.evaluate((cases) => globalThis.checks.knownAnswers(cases), CURVES.map(standardCase));
  expect(outcome.wrong).toEqual([]);
  expect(outcome.cases).toBeGreaterThan(CURVES.length);
  return outcome.kernels;
}

/** Nothing threw, and each experiment that was asked for judged every claim that this engine can. */
export function expectVerdicts(run, only) {
  expect(run.experiments.filter(({ error }) => error)).toEqual([]);
  expect(run.omitted.filter(({ cause }) => cause === 'failed')).toEqual([]);
  const due = outlines
    .filter(({ id }) => !only || id === only)
    .flatMap(({ id, claims }) => claims.filter((claim) => !lackBehind(id, claim, run)));
  expect(run.claims.map(({ id }) => id)).toEqual(due.map(({ id }) => id));
}
