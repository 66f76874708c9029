// Rewrites one file of noble so that its curves pass through the fast path. No line moves, so source maps stay right.
import type { CurveName, Dialect } from '../served.js';

export interface Plan {
  readonly curves: readonly CurveName[];
  readonly dialect: Dialect;
  /** What to import or require for a file of `ts/switch`, named as in `curves/p256`. */
  readonly locate: (entry: string, isCommonJs: boolean) => string;
}

/** Starts every name that is added. */
const MARK = '__fieldcurve';

/** noble's exports that accompany a curve. For each, the curve's file in `curves` has a function of the same name. */
const COMPANIONS = /_hasher$|^ristretto255$|^RistrettoPoint$/;

/** The curve that an export belongs to. noble 1 also exports the NIST curves under their SEC names. */
const curveOf = (exported: string): string =>
  exported
    .replace(/_hasher$/, '')
    .replace(/^ristretto255$|^RistrettoPoint$/, 'ed25519')
    .replace(/^secp(\d+)r1$/, 'p$1');

const wrapperOf = (exported: string): string => (COMPANIONS.test(exported) ? exported : 'speedUp');

const importOf = (plan: Plan, entry: string, name: string, as: string): string =>
  `import { ${name} as ${as} } from ${JSON.stringify(plan.locate(entry, false))};`;

const requireOf = (plan: Plan, entry: string): string => `require(${JSON.stringify(plan.locate(entry, true))})`;

/** A way in which a file exports its curves. */
interface Form {
  /** Matches an export, and captures its name. */
  readonly exported: RegExp;
  /** The file with that export replaced. Inside the file, the name keeps noble's own value. */
  readonly replace: (source: string, name: string, entry: string, plan: Plan) => string;
}

const FORMS: readonly Form[] = [
  {
    // An ES module. A bundler drops an unused curve, and its WebAssembly with it.
    exported: /^export const (\w+) =/gm,
    replace: (source, name, entry, plan) =>
      [
        source.replace(new RegExp(`^export(?= const ${name} =)`, 'm'), ' '.repeat('export'.length)),
        importOf(plan, entry, wrapperOf(name), `${MARK}_speedUp_${name}`),
        `const ${MARK}_${name} = /* @__PURE__ */ ${MARK}_speedUp_${name}(${name}, ${JSON.stringify(plan.dialect)});`,
        `export { ${MARK}_${name} as ${name} };`,
      ].join('\n'),
  },
  {
    // noble 1's CommonJS.
    exported: /\bexports\.(\w+) =/g,
    replace: (source, name, entry, plan) =>
      `${source}\nconst ${MARK}_${name} = ${requireOf(plan, entry)};\n` +
      `exports.${name} = ${MARK}_${name}.${wrapperOf(name)}(exports.${name}, ${JSON.stringify(plan.dialect)});`,
  },
  {
    // The CommonJS that tsx makes of an ES module, whose exports are getters that cannot be changed.
    exported: /(\w+):\(\)=>\1\b/g,
    replace: (source, name, entry, plan) =>
      `${source}\nconst ${MARK}_${name} = ${requireOf(plan, entry)}.${wrapperOf(name)}(module.exports.${name}, ${JSON.stringify(plan.dialect)});\n` +
      `module.exports = Object.defineProperty({ ...module.exports, ${name}: ${MARK}_${name} }, '__esModule', { value: true });`,
  },
];

/** See `fast/open.ts`. */
function keepClassesOpen(source: string, plan: Plan): string {
  const freezing = /(?<=Object\.freeze\()(Point|Signature|_RistrettoPoint)(\.prototype)?(?=\))/g;
  const opened = source.replace(freezing, `${MARK}_keepOpen($&)`);
  if (opened === source) return source;
  const declaration = /^export /m.test(source)
    ? importOf(plan, 'fast/open', 'keepOpen', `${MARK}_keepOpen`)
    : `function ${MARK}_keepOpen(holder) { return ${requireOf(plan, 'fast/open')}.keepOpen(holder); }`;
  return `${opened}\n${declaration}`;
}

/** `undefined` for a file of curves that is in none of the known forms. */
export function rewrite(source: string, file: string, plan: Plan): string | undefined {
  // A file with the mark has been rewritten already, by another hook or by the plugin.
  if (source.includes(MARK) || file.endsWith('modular.js')) return source;
  const opened = keepClassesOpen(source, plan);
  if (/(weierstrass|edwards)\.js$/.test(file)) return opened;
  for (const { exported, replace } of FORMS) {
    const names = [...new Set(Array.from(source.matchAll(exported), ([, name]) => name))];
    if (names.length === 0) continue;
    return names
      .filter((name) => plan.curves.some((curve) => curve === curveOf(name)))
      .reduce((text, name) => replace(text, name, `curves/${curveOf(name)}`, plan), opened);
  }
  return undefined;
}
