// npm run build:wasm -- [--variant shipped|named|checked] [PATTERN …]
// Builds the modules whose whole names match a pattern, or all. The shipped variant goes to wasm/built and wasm/inline;
// another goes to .cache/VARIANT, in both forms.
import { readdirSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { MODULES } from '../modules/index.js';
import { writeBinding } from './binding.js';
import { VARIANTS, WASM_ROOT, buildModule } from './compile.js';
import { inlineModule, writeIfChanged } from './output.js';

const { values, positionals } = parseArgs({
  options: { variant: { type: 'string', default: 'shipped' } },
  allowPositionals: true,
});
if (!(values.variant in VARIANTS)) throw new Error(`The variants are ${Object.keys(VARIANTS).join(', ')}.`);
const variant = values.variant as keyof typeof VARIANTS;
const folder = variant === 'shipped' ? join(WASM_ROOT, 'built') : join(WASM_ROOT, '..', '.cache', variant);

const pattern = new RegExp(`^(${positionals.join('|') || '.*'})$`);
const queue = MODULES.filter(({ name }) => pattern.test(name));
if (queue.length === 0) throw new Error(`No module matches ${positionals.join(' ')}.`);

writeBinding();

async function work(): Promise<void> {
  for (let spec = queue.shift(); spec; spec = queue.shift()) {
    try {
      const bytes = await buildModule(spec, VARIANTS[variant]);
      writeIfChanged(join(folder, `${spec.name}.wasm`), bytes);
      if (variant !== 'shipped') writeIfChanged(join(folder, `${spec.name}.js`), inlineModule(bytes));
      console.log(`${spec.name.padEnd(36)}${String(bytes.length).padStart(8)} bytes`);
    } catch (error) {
      console.error(`${spec.name} failed:\n${(error as { stderr?: string }).stderr ?? String(error)}`);
      process.exitCode = 1;
    }
  }
}
await Promise.all(Array.from({ length: availableParallelism() }, work));

if (positionals.length === 0) {
  const current = new Set(MODULES.map(({ name }) => `${name}.wasm`));
  for (const file of readdirSync(folder)) {
    if (file.endsWith('.wasm') && !current.has(file)) rmSync(join(folder, file));
  }
}
if (variant === 'shipped' && !process.exitCode) {
  await import('./inline.js');
  // Last, because it computes with the modules just built.
  await import('./curves.js');
}
