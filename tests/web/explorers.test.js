import { expect, test } from 'vitest';
import { getCurve } from '../../ts/index.js';
import { listCurves, playProtocol, recodeScalar } from '../../web/worker/explorers.js';

const bytes = (hex) => Uint8Array.from(Buffer.from(hex, 'hex'));

test.each(['ECDH', 'ECDSA', 'MQV'])('the code shown for %s gives the values shown beside it', (protocol) => {
  const { steps, succeeded } = playProtocol({ protocol, curve: 'sect233k1', message: 'a "quoted"\\ message' });
  expect(succeeded).toBe(true);
  const shown = steps.flatMap(({ values }) => Object.entries(values));
  const secrets = shown.filter(([name]) => name.endsWith('.secretKey')).map(([, hex]) => bytes(hex));
  const withShownKeys = (name) => ({
    ...getCurve(name),
    keygen: (secretKey = secrets.shift()) => ({ secretKey, publicKey: getCurve(name).getPublicKey(secretKey) }),
  });
  const code = steps.map((step) => step.code.replace(/^import .*/, '')).join('\n');
  const values = new Function('getCurve', `${code}\nreturn [${shown.map(([name]) => name)}];`)(withShownKeys);
  const asText = (value) =>
    value instanceof Uint8Array
      ? Buffer.from(value).toString('hex')
      : typeof value === 'bigint'
        ? `0x${value.toString(16)}`
        : `${value}`;
  expect(values.map(asText)).toEqual(shown.map(([, text]) => text));
});

test('every named curve is on offer', () => {
  expect(new Set(listCurves().map(({ name }) => getCurve(name))).size).toBe(47);
});

test('the digits shown add up to the scalar, and the JSF’s to the halves that it names', () => {
  const k = 3n ** 107n;
  const valueOf = (digits) => digits.reduceRight((sum, digit) => 2n * sum + BigInt(digit), 0n);
  const { recodings } = recodeScalar(k);
  const joint = recodings.pop();
  expect(recodings.map(({ rows }) => valueOf(rows[0]))).toEqual(Array(5).fill(k));
  const [first, second] = joint.rows.map(valueOf);
  expect(joint.about).toContain(`${first} ${second < 0n ? `− ${-second}` : `+ ${second}`}·λ`);
  expect(joint.counts.doublings).toBeLessThan(0.55 * recodings[0].counts.doublings);
});
