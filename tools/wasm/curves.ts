// Writes ts/curves: a file of plain data for each named curve, and the list of them all. It also writes their OIDs for
// ts/keys.
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { isomorphismToMinusThree } from '../../ts/curve/isomorphism.js';
import type { CurveStatus } from '../../ts/curve/parameters.js';
import { bitsOf, type FieldDefinition } from '../../ts/field/definition.js';
import { primeSizeClassOf } from '../../ts/field/prime-class.js';
import { primeField } from '../../ts/field/prime.js';
import { bitLength } from '../../ts/runtime/integers.js';
import { CURVE_NAMES } from '../../ts/switch/served.js';
import { TUNED_CURVES } from '../modules/index.js';
import type { ModuleSpec } from '../modules/module.js';
import { NAMED_CURVES, type NamedCurve } from '../modules/named-curves.js';
import { SCHEMES, type Scheme } from '../modules/schemes.js';
import { ROOT } from '../root.js';
import { frameOf } from './frames.js';
import { writeIfChanged } from './output.js';

/** The NIST prime curves are exported as p192 to p521. */
const exportName = ({ name, aliases }: NamedCurve): string =>
  aliases.find((alias) => alias.startsWith('P-'))?.replace('P-', 'p') ?? name;

function literal(value: unknown): string {
  if (typeof value === 'bigint') return value < 1024n ? `${value}n` : `0x${value.toString(16)}n`;
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return JSON.stringify(value);
  return `{ ${members(value)} }`;
}

function members(object: object): string {
  const present = Object.entries(object).filter(([, member]) => member !== undefined);
  return present.map(([key, member]) => `${key}: ${literal(member)}`).join(', ');
}

/** The TypeScript source of a curve's description and kernels. `imports` takes the relative path up to `ts`. */
interface Parts {
  /** The doc comment of the export, which an editor shows on hover. */
  readonly comment: string;
  readonly imports: (up: string) => string;
  readonly definition: string;
  readonly description: string;
  readonly kernels: string;
}

function ownKernels(modules: readonly ModuleSpec[]): Pick<Parts, 'imports' | 'kernels'> {
  const listed = ({ name, requires, relaxed, only }: ModuleSpec): string =>
    `{ ${members({ requires, relaxed, only })}, wasm: modules['${name}'] }`;
  return {
    imports: (up) => `import modules from '${up}../wasm/built/${frameOf(modules[0].name)}.js';`,
    kernels: `[${modules.map(listed).join(', ')}]`,
  };
}

/** A prime curve imports its own size class alone, so that its bundle leaves the others out. */
function generalKernels(field: FieldDefinition): Pick<Parts, 'imports' | 'kernels'> {
  if (field.kind === 'prime') {
    return {
      imports: (up) => `import modules from '${up}../wasm/built/prime-${primeSizeClassOf(field.p).bits}.js';
        import { primeKernelsIn } from '${up}field/prime-class.js';`,
      kernels: '/* @__PURE__ */ primeKernelsIn(modules, definition)',
    };
  }
  return {
    imports: (up) => `import { ${field.kind}Kernels } from '${up}field/${field.kind}-kernels.js';`,
    kernels: `/* @__PURE__ */ ${field.kind}Kernels(definition)`,
  };
}

const partsFile = ({ imports, definition, description, kernels }: Parts): string => `${imports('../../')}
  import type { CurveDescription } from '../../curve/parameters.js';
  import type { Kernels } from '../../field/kernel.js';

  const definition = ${definition} as const;

  export const description: CurveDescription = ${description};

  export const kernels: Kernels = ${kernels};`;

/**
 * Gives the names and contents of a curve's files. If the fast path for noble serves the curve, its description and
 * kernels get a file of their own, so that the fast path can import them without the code for key files.
 */
function filesOf(name: string, type: string, maker: string, makerImports: string, parts: Parts): [string, string][] {
  const declared = (...args: string[]): string =>
    `/** ${parts.comment} */\nexport const ${name}: ${type} = /* @__PURE__ */ ${maker}(${args.join()});`;
  if (CURVE_NAMES.some((each) => each === name)) {
    const imports = `${makerImports}\nimport { description, kernels } from './parts/${name}.js';`;
    return [
      [name, `${imports}\n\n${declared('description', 'kernels')}`],
      [`parts/${name}`, partsFile(parts)],
    ];
  }
  const head = `${parts.imports('../')}\n${makerImports}\n\nconst definition = ${parts.definition} as const;`;
  return [[name, `${head}\n\n${declared(parts.description, parts.kernels)}`]];
}

const STATUS_WORDS = {
  current: 'It is a current standard',
  legacy: 'It is legacy, for old keys only',
  study: 'It is for study only, and protects nothing',
} as const satisfies Partial<Record<CurveStatus, string>>;

function curveComment({ name, aliases, field }: NamedCurve, status: keyof typeof STATUS_WORDS): string {
  const allNames = aliases.length > 0 ? `${name} (${aliases.join(', ')})` : name;
  const kind = field.kind === 'extension' ? 'an extension' : `a ${field.kind}`;
  return `The curve ${allNames}, over ${kind} field of ${bitsOf(field)} bits. ${STATUS_WORDS[status]}.`;
}

const SCHEME_NAMES: Readonly<Partial<Record<string, string>>> = {
  ed25519: 'Ed25519 signatures (RFC 8032)',
  ristretto255: 'The prime-order group ristretto255 (RFC 9496)',
  x25519: 'X25519 key agreement (RFC 7748)',
  schnorr: 'Schnorr signatures on secp256k1 (BIP 340)',
};

const schemeComment = (name: string, field: FieldDefinition): string =>
  `${SCHEME_NAMES[name] ?? name}, over a ${field.kind} field of ${bitsOf(field)} bits. ${STATUS_WORDS.current}.`;

function curveFiles(curve: NamedCurve): [string, string][] {
  const { name, oid, field, params } = curve;
  const status = !oid ? 'study' : field.kind === 'prime' && bitLength(params.n) >= 224 ? 'current' : 'legacy';
  const isomorphism = field.kind === 'prime' ? isomorphismToMinusThree(primeField(field.p), params.a) : undefined;
  const modules = TUNED_CURVES.get(name);
  const imports = "import type { Curve } from '../curve/curve.js';\nimport { namedCurve } from '../curve/sec1.js';";
  return filesOf(exportName(curve), 'Curve', 'namedCurve', imports, {
    comment: curveComment(curve, status),
    ...(modules ? ownKernels(modules) : generalKernels(field)),
    definition: literal(field),
    description: `{ ${members({ name, oid, status })}, definition, ${members({ params, isomorphism })} }`,
  });
}

const schemeFiles = ({ name, type, protocol, field, params, encoding, modules }: Scheme): [string, string][] =>
  filesOf(name, type, protocol, `import { ${protocol}, type ${type} } from '../curve/protocols/${protocol}.js';`, {
    comment: schemeComment(name, field),
    ...ownKernels(modules),
    definition: literal(field),
    description: `{ ${members({ name, status: 'current' })}, definition, ${members({ params, encoding })} }`,
  });

const names = NAMED_CURVES.map(exportName);
const otherNames = (curve: NamedCurve): string[] => [...curve.aliases, ...(curve.oid ? [curve.oid] : [])];
const oidRow = ({ name, oid, params }: NamedCurve): string =>
  `[${literal(name)}, ${literal(oid)}, 0x${(params.n & 0xffffffn).toString(16)}]`;
const files: Record<string, string> = {
  ...Object.fromEntries([...NAMED_CURVES.flatMap(curveFiles), ...SCHEMES.flatMap(schemeFiles)]),
  index: [...names, ...SCHEMES.map(({ name }) => name)]
    .map((name) => `export { ${name} } from './${name}.js';`)
    .join('\n'),
  aliases: `import type { Curve } from '../curve/curve.js';
    import { ${names.join(', ')} } from './index.js';

    /** Every named curve, with its other names. */
    export const CURVE_ALIASES: readonly (readonly [Curve, ...string[]])[] = [
      ${NAMED_CURVES.map((curve) => `[${[exportName(curve), ...otherNames(curve).map(literal)].join(', ')}]`).join(',')}
    ];`,
  '../keys/standard-curves': `
    /** Name, OID, and the low 24 bits of the order, by which explicit parameters are recognised in messages. */
    export const STANDARD_CURVES: readonly (readonly [string, string, number])[] = [
      ${NAMED_CURVES.filter(({ oid }) => oid)
        .map(oidRow)
        .join(',')}
    ];`,
};

for (const [name, text] of Object.entries(files)) {
  const filepath = join(ROOT, `ts/curves/${name}.ts`);
  const source = `// Generated by tools/wasm/curves.ts from tools/modules.\n${text}`;
  writeIfChanged(filepath, await format(source, { ...(await resolveConfig(filepath)), filepath }));
}
