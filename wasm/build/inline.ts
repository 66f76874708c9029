// Turns the committed wasm/built into the JavaScript modules of wasm/inline. Needs no compiler.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { applyDifference } from '../../ts/runtime/inlined.js';
import { WASM_ROOT } from './compile.js';
import { differenceFrom } from './difference.js';
import { encodeText } from './encode.js';
import { inlineModule, writeIfChanged } from './output.js';

const files = readdirSync(join(WASM_ROOT, 'built')).filter((file) => file.endsWith('.wasm'));
const built = new Map(files.map((file) => [basename(file, '.wasm'), readFileSync(join(WASM_ROOT, 'built', file))]));
const format = Buffer.concat(
  ['../ts/runtime/inlined.ts', 'build/difference.ts', 'build/encode.ts', 'build/inline.ts', 'build/output.ts'].map(
    (file) => readFileSync(join(WASM_ROOT, file)),
  ),
);

// A kernel is imported beside its field's scalar one, which the papers' experiments do not always use.
function baseOf(name: string): string {
  const base = /^(?!lab-(?!today))(.*)-(simd|relaxed|wide|fma|lanes)$/.exec(name)?.[1] ?? name;
  return built.has(base) ? base : name;
}

function checkedDifference(name: string, bytes: Buffer, base: Buffer): Uint8Array {
  const difference = differenceFrom(base, bytes);
  if (!bytes.equals(applyDifference(base, difference)))
    throw new Error(`The difference of ${name} does not give it back.`);
  return difference;
}

const pathOf = (name: string): string => join(WASM_ROOT, 'inline', `${name}.js`);

const families = new Map<string, [name: string, bytes: Buffer][]>();
for (const [name, bytes] of built) families.set(baseOf(name), [...(families.get(baseOf(name)) ?? []), [name, bytes]]);

for (const [baseName, family] of families) {
  const base = built.get(baseName) as Buffer;
  // Finding all the differences takes seconds, so files whose inputs are the same are kept.
  const inputs = Buffer.concat([format, ...family.map(([, bytes]) => bytes)]);
  const stamp = `// ${createHash('sha256').update(inputs).digest('hex').slice(0, 16)}\n`;
  if (family.every(([name]) => existsSync(pathOf(name)) && readFileSync(pathOf(name), 'latin1').startsWith(stamp)))
    continue;

  const kernels = family.filter(([name]) => name !== baseName);
  const differences = kernels.map(([name, bytes]) => checkedDifference(name, bytes, base));
  // The differences are written with the base's ranks, so their bytes count in them too.
  const model = Buffer.concat([base, ...differences]);
  writeIfChanged(pathOf(baseName), stamp + inlineModule(base, model));
  kernels.forEach(([name], i) => {
    const { codes } = encodeText(differences[i], model);
    writeIfChanged(pathOf(name), `${stamp}import base from '#wasm/${baseName}';\nexport default [base, "${codes}"];\n`);
  });
}
