// Turns the committed wasm/built into the JavaScript modules of wasm/inline. Needs no compiler.
import { readFileSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { WASM_ROOT } from './compile.js';
import { inlineModule, writeIfChanged } from './output.js';

for (const file of readdirSync(join(WASM_ROOT, 'built')).filter((name) => name.endsWith('.wasm'))) {
  const bytes = readFileSync(join(WASM_ROOT, 'built', file));
  writeIfChanged(join(WASM_ROOT, 'inline', `${basename(file, '.wasm')}.js`), inlineModule(bytes));
}
