// The two builds that look for faults in the C: which modules each rebuilds, how, and which tests then run.
import { VARIANTS } from '../../tools/wasm/compile.js';
import { MODULES } from '../../tools/modules/index.js';
import { fieldModule } from '../../tools/modules/module.js';
import { tunedPrimeField } from '../../tools/modules/prime.js';
import { endomorphismCurves } from './endomorphisms.js';

const SHADOW_START = 2 ** 22;

const here = (file) => `../tests/checked/${file}`;

/** A source compiles to other code with SIMD, and a kernel's to other code when it is tuned. */
function sourcesOf({ sources, defines, requires }) {
  const headers = Object.values(defines).filter((value) => /\.h"$/.test(value));
  const tuned = 'FIELD_CONSTANTS' in defines;
  return [...sources, ...headers].map((file) => (file.includes('field/') ? `${file} ${requires} ${tuned}` : file));
}

function layoutOf({ defines: { PRIME_REDUCTION, LIMBS, LIMB_BITS } }) {
  return LIMBS ? [`${PRIME_REDUCTION} ${LIMBS}×${LIMB_BITS}`] : [];
}

/** Few modules that between them have every feature, so that a new source is checked without being listed. */
function covering(modules, featuresOf) {
  const missing = new Set(modules.flatMap(featuresOf));
  const gain = (spec) => featuresOf(spec).filter((feature) => missing.has(feature)).length;
  const chosen = [];
  while (missing.size > 0) {
    chosen.push(modules.reduce((best, spec) => (gain(spec) > gain(best) ? spec : best)));
    for (const feature of featuresOf(chosen.at(-1))) missing.delete(feature);
  }
  return chosen;
}

const LIBRARY = MODULES.filter(({ name }) => !name.startsWith('lab-'));

// No experiment runs the vector comb of these two, so another has to stand for that source.
const DRIVEN = MODULES.filter(({ name }) => !['lab-comb-155-simd', 'lab-comb-191-simd'].includes(name));

const adding = (spec, files, defines) => ({
  ...spec,
  sources: [...spec.sources, ...files.map(here)],
  defines: { ...spec.defines, ...defines },
});

const faultsModule = () => adding(fieldModule('faults', tunedPrimeField('glv174').scalar), ['faults.c']);

const llvm = (...options) => options.flatMap((option) => ['-mllvm', option]);

export const CHECKS = {
  /** CHECK() traps and magnitude tags, on every source and limb layout of the library. */
  checked: {
    variant: VARIANTS.checked,
    modules: () => [
      ...covering(LIBRARY, (spec) => [...sourcesOf(spec), ...layoutOf(spec)]).map((spec) => adding(spec, ['probes.c'])),
      ...endomorphismCurves().flatMap(({ modules }) => modules),
      faultsModule(),
    ],
    tests: [
      'tests/checked/{bounds,endomorphisms,protocols}.check.js',
      'tests/kernels/*.test.js',
      'tests/conformance/{stored,differential}.test.js',
      'tests/exhaustive/{group-law,last-window}.test.js',
      'tests/schemes/*.test.js',
      'tests/api/{sums,scalars,vectors}.test.js',
    ],
  },
  /** The same traps with both sanitizers, on every source of the library and the lab. */
  sanitized: {
    variant: {
      compilerFlags: [
        ...VARIANTS.checked.compilerFlags,
        // The overflow checks would be miscompiled on wide instructions: see tools/wasm/stale-reads.ts.
        '-mno-wide-arithmetic',
        ...['-O1', '-fsanitize=undefined,address', '-fsanitize-trap=undefined'],
        ...['-fsanitize-address-use-after-return=never', '-fsanitize-address-destructor=none'],
        ...llvm(`-asan-mapping-offset=${SHADOW_START}`, '-asan-instrumentation-with-call-threshold=0'),
        ...llvm('-asan-guard-against-version-mismatch=0', '-asan-max-inline-poisoning-size=1000000'),
      ],
      linkerFlags: ['--lto-O0', `--initial-memory=${SHADOW_START + SHADOW_START / 8}`],
      stackFactor: 8,
    },
    modules: () =>
      [...covering(DRIVEN, sourcesOf), faultsModule()].map((spec) => adding(spec, ['runtime.c'], { SHADOW_START })),
    tests: [
      'tests/checked/{sanitizers,protocols,experiments}.check.js',
      'tests/kernels/*.test.js',
      'tests/conformance/stored.test.js',
      'tests/api/vectors.test.js',
      'tests/lab/!(today-trace).test.js',
      'tests/schemes/*.test.js',
    ],
  },
};
