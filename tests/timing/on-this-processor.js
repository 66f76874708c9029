// npm run test:timing -- [--calls N] [--kernel NAME]. Times a sparse secret against random ones, in a random order.
// It measures a real clock, so it wants a quiet machine and stays out of CI.
import { randomBytes } from 'node:crypto';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import * as library from '../../ts/index.js';
import { KERNEL_NAMES } from '../../ts/runtime/features.js';
import { strongestDifference } from './welch.js';

/** Chance alone stays under 4.5. Past this there is no doubt. */
const LEAKING_T = 10;
const [WARM_UP_CALLS, FEWEST_CALLS, MOST_CALLS] = [3000, 1000, 10_000_000];

function readArguments() {
  try {
    const { values } = parseArgs({
      options: { calls: { type: 'string', default: '100000' }, kernel: { type: 'string' } },
    });
    const [calls, { kernel }] = [Number(values.calls), values];
    if (!Number.isInteger(calls) || calls < FEWEST_CALLS || calls > MOST_CALLS) {
      throw new Error(`--calls must be a whole number from ${FEWEST_CALLS} to ${MOST_CALLS}.`);
    }
    if (kernel !== undefined && !KERNEL_NAMES.includes(kernel)) {
      throw new Error(`--kernel must be one of ${KERNEL_NAMES.join(', ')}.`);
    }
    return { calls, kernel };
  } catch (error) {
    console.error(`${error.message}\nUsage: npm run test:timing -- [--calls N] [--kernel NAME]`);
    return process.exit(2);
  }
}

const { calls, kernel } = readArguments();
const [p256, p384, secp256k1, sect233k1, ed25519, x25519] = [
  'p256',
  'p384',
  'secp256k1',
  'sect233k1',
  'ed25519',
  'x25519',
].map((name) => (kernel ? library[name].using(kernel) : library[name]));

/** Both kinds of secret lie alike in one buffer, and pass through one array, so that only their values differ. */
function compare(curve, call) {
  const secret = curve.keygen().secretKey;
  const { length } = secret;
  const secrets = randomBytes(calls * length);
  const kinds = randomBytes(calls).map((byte) => byte & 1);
  kinds.forEach((isRandom, i) => {
    // With two zeros first it is below every n here. The sparse one is 1.
    secrets.fill(0, i * length, i * length + (isRandom ? 2 : length));
    secrets[(i + 1) * length - 1] |= 1;
  });
  const times = new Float64Array(calls);
  for (const count of [Math.min(WARM_UP_CALLS, calls), calls]) {
    for (let i = 0; i < count; i++) {
      secrets.copy(secret, 0, i * length, (i + 1) * length);
      const began = process.hrtime.bigint();
      call(secret);
      times[i] = Number(process.hrtime.bigint() - began);
    }
  }
  const [sparse, random] = [0, 1].map((kind) => [...times.filter((_, i) => kinds[i] === kind)]);
  return { ...strongestDifference(sparse, random), median: times.sort()[calls >> 1] };
}

/** Prints a line, and says whether the call leaks. */
function leaks(words, curve, call) {
  const { t, difference, median } = compare(curve, call);
  const figures = `|t| = ${Math.abs(t).toFixed(1)}: ${difference.toFixed(0)} ns in ${(median / 1000).toFixed(0)} µs`;
  console.log(`${`${curve.name} ${words}, on ${curve.kernels.secret}`.padEnd(52)}${figures}`);
  return Math.abs(t) > LEAKING_T;
}

const message = randomBytes(32);
const agreeing = (curve, peer = curve.keygen().publicKey) => [curve, (secret) => curve.ecdh(secret, peer)];
const signing = (curve, options) => [curve, (secret) => curve.sign(message, secret, options)];

// With RFC 6979, the sparse secret has one nonce throughout.
const SUBJECTS = [
  ['sign', ...signing(p256, { extraEntropy: false })],
  ['ECDH', ...agreeing(p256)],
  ['ECDH with x = 0', ...agreeing(p256, new Uint8Array(33).fill(2, 0, 1))],
  ['ECDH', ...agreeing(p384)],
  ['sign', ...signing(secp256k1)],
  ['ECDH', ...agreeing(sect233k1)],
  ['sign', ...signing(ed25519)],
  ['ECDH', ...agreeing(x25519)],
  // For the sparse secret, this sum is a doubling.
  ['a sum of points', p256, (secret) => p256.Point.BASE.multiply(secret).add(p256.Point.BASE).toBytes()],
  ...[p256, ed25519].map((group) => ['hashToCurve', group, (secret) => group.hashToCurve(secret, { dst: 'timing' })]),
];

console.log(`${cpus()[0]?.model ?? 'This processor'}, Node ${process.versions.node}, ${calls} calls a line`);
const leaking = SUBJECTS.filter((subject) => leaks(...subject));

// The control: one product modulo n more for the sparse secret, about 1% of the call.
const [, ecdh] = agreeing(p256);
const isSensitive = leaks('ECDH with a planted leak', p256, (secret) => {
  if (secret[8] + secret[9] === 0) p256.scalars.mul(secret, secret);
  ecdh(secret);
});

if (leaking.length > 0)
  console.log(`\nLEAK: the secret changes the time on ${leaking.length} lines. Try another --kernel.`);
else if (isSensitive) console.log('\nOnly the planted leak was found.');
else console.log('\nNO VERDICT: the planted leak was missed. Quieten the machine, or raise --calls.');
process.exitCode = leaking.length > 0 || !isSensitive ? 1 : 0;
