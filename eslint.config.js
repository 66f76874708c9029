import js from '@eslint/js';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import globals from 'globals';
import { join } from 'node:path';
import ts from 'typescript';
import tseslint from 'typescript-eslint';

/** Lowest first. A file imports from its own room and from those before it. */
const ROOMS = [
  'wasm',
  'ts/runtime',
  'ts/field',
  'ts/keys',
  'ts/curve',
  'ts/curves',
  'ts/*.ts',
  'ts/compat',
  'ts/switch',
  'ts/lab',
  'bench',
  'web',
  'tools',
  'tests',
];
const zones = ROOMS.flatMap((target, i) => ROOMS.slice(i + 1).map((from) => ({ target, from })));
// The runner is handed its peers by the command or the page.
const RUNNER = ['bench/*.ts', 'bench/experiments', 'bench/measure', 'bench/results'];
zones.push({ target: RUNNER, from: ['bench/command', 'bench/peers'] });

/** Babel turns `**` into `Math.pow`, which throws on a bigint. */
const noBigintPower = {
  create: (context) => ({
    '[operator="**"], [operator="**="]'(node) {
      const { flags } = context.sourceCode.parserServices.getTypeAtLocation(node);
      if (flags & ts.TypeFlags.BigIntLike) context.report({ node, message: 'Use a shift, a product or integerPower.' });
    },
  }),
};

export default defineConfig(
  includeIgnoreFile(join(import.meta.dirname, '.gitignore')),
  { ignores: ['wasm/built/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    plugins: { 'import-x': importX },
    settings: { 'import-x/resolver-next': [createNodeResolver({ extensionAlias: { '.js': ['.ts', '.tsx', '.js'] } })] },
    rules: {
      'import-x/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones }],
      eqeqeq: 'error',
      'prefer-const': 'error',
      'no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unnecessary-condition': ['error', { allowConstantLoopConditions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true, allowAny: false }],
    },
  },
  {
    files: ['ts/**', 'bench/**'],
    plugins: { local: { rules: { 'no-bigint-power': noBigintPower } } },
    rules: { 'local/no-bigint-power': 'error' },
  },
  {
    // The library and the runner have no dependency but the decoders that are bundled in, and run outside Node.
    files: ['ts/**', 'bench/**'],
    ignores: ['bench/command/**', 'bench/peers/**', 'ts/switch/load/**', 'ts/switch/{plugin,register}.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex: '^(?!\\.|fzstd$|@scure/base$)' }] }] },
  },
  { files: ['web/service-worker.js'], languageOptions: { globals: globals.serviceworker } },
);
