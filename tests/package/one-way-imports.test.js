// The lint rule that keeps the package's layers apart.
import { Linter } from 'eslint';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { oneWayImports } from '../../ts/build/one-way-imports.js';
import { ROOT } from './run.js';

const config = { plugins: { local: { rules: { oneWayImports } } }, rules: { 'local/oneWayImports': 'error' } };

it.each([
  ['ts/keys/a.js', '../field/b.js', 0],
  ['ts/keys/a.js', '../curve/b.js', 1],
  ['ts/curve/a.js', '../curves/b.js', 1],
  ['ts/index.js', './lab/b.js', 1],
  ['ts/lab/a.js', '../index.js', 0],
  ['ts/lab/a.js', '../../bench/b.js', 1],
  ['ts/lab/a.js', '../../wasm/build/b.js', 1],
  ['ts/runtime/a.js', 'node:fs', 1],
  ['ts/curves/a.js', '#wasm/b', 0],
  ['wasm/modules/a.js', '../../ts/field/b.js', 0],
  ['wasm/build/a.js', '../../bench/b.js', 1],
  ['bench/a.js', '@noble/curves', 1],
  ['bench/a.js', './peers/b.js', 1],
  ['bench/peers/a.js', 'node:crypto', 0],
  ['bench/command/a.js', '../../web/b.js', 1],
  ['web/a.js', '../bench/peers/b.js', 0],
])('%s importing %s gives %i errors', (file, specifier, count) => {
  for (const code of [`import '${specifier}';`, `export * from '${specifier}';`, `import('${specifier}');`]) {
    const messages = new Linter({ cwd: ROOT }).verify(code, config, join(ROOT, file));
    expect(messages.map(({ ruleId }) => ruleId)).toEqual(Array(count).fill('local/oneWayImports'));
  }
});
