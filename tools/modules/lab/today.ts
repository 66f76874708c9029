// The entrants of the `today` experiment: the library's own modules with timed loops in place of their protocols.
import { binary } from '../binary.js';
import { FIELD_25519, LADDER_25519 } from '../curve25519.js';
import { EDWARDS } from '../groups.js';
import { curveModule, wholeModules, type ModuleList, type ModuleSpec } from '../module.js';
import { joined } from '../part.js';
import { prime } from '../prime.js';
import { FOURQ } from './today/fourq.js';
import { GLS254 } from './today/gls254.js';
import { MULTIPLY_LOOPS } from './harness.js';

const isProtocol = (source: string): boolean =>
  /^((hash|protocol|exports)\/(?!layout|vector|setup)|multiply\/(sum|buckets|lockstep))/.test(source);

function timed(spec: ModuleSpec): ModuleSpec {
  const { name, sources } = spec;
  const loops = ['lab/field_loops.c', ...MULTIPLY_LOOPS, 'lab/today/loops.c'];
  if (sources.includes('multiply/base_multiples.c')) loops.push('lab/today/base_multiples.c');
  const kept = sources.filter((source) => !isProtocol(source));
  return { ...spec, name: `lab-today-${name}`, sources: [...kept, ...loops], protocols: undefined };
}

/**
 * Adds operation counters. `renames` renames the product, square and inverse in the files that define them, so that
 * lab/today/counters.c can wrap them.
 */
function counted(spec: ModuleSpec, renames: ModuleSpec['sourceDefines']): ModuleSpec {
  const sources = [...spec.sources, 'lab/today/counters.c'];
  return { ...spec, name: `${spec.name}-counted`, sources, sourceDefines: { ...spec.sourceDefines, ...renames } };
}

const shipped = (list: ModuleList, curve: string): ModuleSpec[] =>
  (list.curves?.[curve] ?? []).filter(({ only }) => !only);

export const today: ModuleList = {
  modules: [
    ...['brainpoolP256r1', 'secp256r1', 'secp256k1'].flatMap((curve) => shipped(prime, curve)),
    ...wholeModules('curve25519', FIELD_25519, (name, field) =>
      curveModule(name, field, EDWARDS, [], joined(LADDER_25519, { sources: ['lab/today/ladder_loop.c'] })),
    ),
    ...shipped(binary, 'sect283k1'),
    ...[FOURQ, GLS254].flatMap(({ modules, uncounted }) => [
      ...modules,
      counted(modules[modules.length - 1], uncounted),
    ]),
  ].map(timed),
};
