// Turns the released declarations into one program, which type-checks only while today's types can stand in for them.
import { join } from 'node:path';
import ts from 'typescript';

const ENTRIES = { main: ['fieldcurve', 'index.d.ts'], lab: ['fieldcurve/lab', 'lab.d.ts'] };

/** Only the library makes these, so a released program holds today's. Their members are checked one level down. */
const HANDLES = ['Curve', 'Field', 'FieldVector', 'Point', 'FieldcurveError', 'Method', 'OperationCounts'];
/** These may gain values: new errors, new methods, and runs in a later format. */
const GROWING = ['ErrorCode', 'MethodName', 'Run'];

/** Everything that the declarations refer to, directly or not, by name. */
function reachable(checker: ts.TypeChecker, roots: readonly ts.Symbol[]): Map<string, ts.Node[]> {
  const found = new Map<string, ts.Node[]>();
  const symbols = new Set<ts.Symbol>();
  function add(alias: ts.Symbol): void {
    const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
    const statements = (symbol.declarations ?? [])
      .map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node))
      .filter(({ parent }) => ts.isSourceFile(parent) && !parent.fileName.includes('node_modules'));
    if (statements.length === 0 || symbols.has(symbol)) return;
    if (found.has(symbol.name)) throw new Error(`Two declarations are named ${symbol.name}.`);
    symbols.add(symbol);
    found.set(symbol.name, statements);
    statements.forEach(visit);
  }
  function visit(node: ts.Node): void {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (symbol) add(symbol);
    node.forEachChild(visit);
  }
  roots.forEach(add);
  return found;
}

export function releasedProgram(released: string, curveNames: readonly string[]): string {
  const pathOf = (file: string): string => join(released, 'dist/types', file);
  const entries = Object.entries(ENTRIES).map(([alias, [specifier, file]]) => ({
    alias,
    specifier,
    path: pathOf(file),
  }));
  const program = ts.createProgram(
    entries.map(({ path }) => path),
    { module: ts.ModuleKind.NodeNext, types: [] },
  );
  const checker = program.getTypeChecker();
  const exported = entries.flatMap(({ alias, path }) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(path) as ts.Node) as ts.Symbol;
    return checker.getExportsOfModule(module).map((symbol) => ({ alias, symbol, name: symbol.name }));
  });

  const printer = ts.createPrinter({ removeComments: true });
  const print = (node: ts.Node): string =>
    printer
      .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
      .replace(/^export |#private;|import\(".*?"\)\./g, '')
      .replace(/\s+/g, ' ');
  const declarations = [
    ...reachable(
      checker,
      exported.map(({ symbol }) => symbol),
    ),
  ].flatMap(([name, nodes]) => {
    const renamed = [...HANDLES, ...GROWING].includes(name) ? `Released${name}` : name;
    return nodes.map((node) => print(node).replace(` ${name}`, ` ${renamed}`));
  });

  const checks = exported.flatMap(({ alias, symbol, name }) => {
    const today = `${alias}.${name}`;
    const own = `type ${name} = ${today};`;
    if (name === 'FieldcurveError') {
      return [
        own,
        `${today} satisfies new (...all: ConstructorParameters<typeof Released${name}>) => Released${name};`,
      ];
    }
    if (name === 'Run') return [own, 'some<Run>() satisfies Widened<ReleasedRun>;'];
    if (HANDLES.includes(name)) return [own, `some<${name}>() satisfies Released${name};`];
    if (GROWING.includes(name)) return [own, `some<Released${name}>() satisfies ${name};`];
    const isValue = checker.getAliasedSymbol(symbol).flags & ts.SymbolFlags.Value;
    return isValue ? `${today} satisfies typeof ${name};` : `some<${name}>() satisfies ${today};`;
  });
  return [
    ...entries.map(({ alias, specifier }) => `import * as ${alias} from '${specifier}';`),
    'declare function some<T>(): T;',
    'type Widened<T> = T extends string ? string : T extends number ? number : { [Key in keyof T]: Widened<T[Key]> };',
    ...declarations,
    ...checks,
    ...curveNames.map((name) => `(await import('fieldcurve/curves/${name}')).${name} satisfies Curve;`),
  ].join('\n');
}
