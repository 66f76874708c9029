// Runs under an emulator, where no test runner does: node guest.js PACKAGE CASES KERNEL. The last is the one that
// should be chosen.
import { deepStrictEqual, equal, throws } from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const [folder, casesFile, expected] = process.argv.slice(2);
const require = createRequire(join(folder, 'package.json'));
const library = require('fieldcurve');
equal(library.p256.kernels.secret, expected);

/** Products of extreme limbs, with the model's answers. */
function isRight({ wasm, context, products }) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(wasm, 'base64')));
  const memory = Buffer.from(exports.memory.buffer);
  const [io, contextAddress] = new Uint32Array(memory.buffer, exports.layout(), 2);
  if (context) new Uint32Array(memory.buffer, contextAddress).set(context);
  return products.every(({ operands, answers }) => {
    memory.write(operands, io, 'base64');
    exports.vector_mul(io + 256, io, io + 256, 1);
    exports.element_square(io);
    return answers.every((answer, i) => {
      memory.fill(0, io + 512, io + 640);
      exports.vector_unpack(io + 512, io + 256 * i, 1);
      return (
        BigInt(
          `0x${Buffer.from(memory.subarray(io + 512, io + 640))
            .reverse()
            .toString('hex')}`,
        ) === BigInt(answer)
      );
    });
  });
}

// Where the engine does not fuse, the primes must all be wrong: that is what the probe is for. Extensions are exact.
const cases = JSON.parse(readFileSync(casesFile, 'utf8'));
deepStrictEqual(
  cases.map(isRight),
  cases.map(({ needsFusing }) => expected === 'fma' || !needsFusing),
);

const CURVES = ['p256', 'secp256k1', 'brainpoolP384r1', 'secp160r1', 'sect233r1', 'smartOef186', 'ed25519', 'schnorr'];
for (const name of CURVES) {
  const [curve, plain] = ['fma', 'scalar'].map((kernel) => library[name].using(kernel));
  const [{ secretKey, publicKey }, message] = [plain.keygen(), Buffer.from(name)];
  const repeatably = curve.params ? { extraEntropy: false } : { schnorr: secretKey }[name];
  const signature = curve.sign(message, secretKey, repeatably);
  deepStrictEqual(signature, plain.sign(message, secretKey, repeatably), name);
  // Under enough keys that none gets a table.
  const others = [1, 2, 3, 4]
    .map(() => plain.keygen())
    .map((pair) => ({ ...pair, signature: plain.sign(message, pair.secretKey) }));
  const signed = [{ signature, publicKey }, ...others];
  const items = Array.from({ length: 90 }, (_, i) => ({ ...signed[i % 5], message: i ? message : signature }));
  deepStrictEqual(
    library[name].verifyMany(items),
    items.map((_, i) => i > 0),
    name,
  );
}

/** The library afresh, with its probe of fusing made to pass. */
function deceived() {
  const { Instance } = WebAssembly;
  WebAssembly.Instance = function (module) {
    const instance = new Instance(module);
    return instance.exports.f?.length === 3 ? { exports: { f: () => 4 } } : instance;
  };
  for (const path of Object.keys(require.cache)) delete require.cache[path];
  return require('fieldcurve');
}

if (expected !== 'fma') {
  const { p256, secp256k1, secp160r1, ed25519, x25519, schnorr } = deceived();
  for (const curve of [p256, secp256k1, secp160r1, ed25519, x25519, schnorr]) {
    equal(curve.kernels.secret, 'fma');
    throws(() => curve.keygen(), { code: 'WRONG_ANSWER' });
  }
}
console.log(`${cases.length} fields and ${CURVES.length} curves behave as they should on ${expected}.`);
