// One set of declarations, marked as CommonJS so that both kinds of module may import it and see the same classes.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { writeIfChanged } from '../wasm/output.js';
import { SWITCH, WITH_LAB, upFrom } from './entries.js';

export function buildTypes(folder: string): void {
  const [types, internal] = [join(folder, 'dist/types'), join(folder, 'dist/types/internal')];
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '-p', join(import.meta.dirname, 'tsconfig.types.json'), '--outDir', internal], {
    stdio: ['ignore', 2, 2],
  });
  // No public type refers to the modules.
  rmSync(join(internal, 'wasm'), { recursive: true });
  writeIfChanged(join(internal, 'package.json'), '{ "type": "commonjs" }\n');
  for (const [entry, source] of Object.entries({ ...WITH_LAB, ...SWITCH })) {
    const declarations = `${upFrom(entry)}internal/${source.replace(/ts$/, 'js')}`;
    for (const extension of ['d.ts', 'd.cts']) {
      writeIfChanged(join(types, `${entry}.${extension}`), `export * from '${declarations}';\n`);
    }
  }
}
