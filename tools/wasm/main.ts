// npm run build:wasm -- [PATTERN …]
// Rebuilds the frames of wasm/built whose whole names match a pattern, or all. Then writes ts/curves.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { inParallel } from '../in-parallel.js';
import { MODULES } from '../modules/index.js';
import { writeBinding } from './binding.js';
import { VARIANTS, buildModule } from './compile.js';
import { BUILT, frameOf, writeFrame } from './frames.js';
import { moduleHeader } from './header.js';
import { writeIfChanged } from './output.js';

const patterns = process.argv.slice(2);
const wanted = new RegExp(`^(${patterns.join('|') || '.*'})$`);
const frames = [...new Set(MODULES.map(({ name }) => frameOf(name)))];
const specs = MODULES.filter(({ name }) => wanted.test(frameOf(name)));
if (specs.length === 0) throw new Error(`No frame matches ${patterns.join(' ')}. There are: ${frames.join(' ')}`);

writeBinding();
const built = await inParallel(specs, async (spec) => {
  const bytes = await buildModule(spec, VARIANTS.shipped);
  console.log(`${spec.name.padEnd(36)}${String(bytes.length).padStart(8)} bytes`);
  return [spec.name, bytes] as const;
});

for (const frame of frames.filter((name) => wanted.test(name))) {
  writeFrame(join(BUILT, `${frame}.js`), new Map(built.filter(([name]) => frameOf(name) === frame)));
}
// Every module has such a header. One is kept, for whoever reads the C.
const headers = MODULES.filter(({ name }) => name === 'secp256r1');
for (const spec of headers) writeIfChanged(join(BUILT, `${spec.name}.h`), moduleHeader(spec));

const current = [...frames.map((frame) => `${frame}.js`), ...headers.map(({ name }) => `${name}.h`)];
for (const file of readdirSync(BUILT)) if (!current.includes(file)) rmSync(join(BUILT, file));
// Last, because it computes with the modules just built.
await import('./curves.js');
