// An editor's hover is the only manual that the package ships, so everything public must have a doc comment.
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { SWITCH, WITH_LAB } from '../../tools/package/entries.js';
import { ROOT } from '../../tools/root.js';

const OPTIONS = { strict: true, module: ts.ModuleKind.NodeNext, lib: ['lib.es2023.d.ts'], types: [] };

/** Only the top-level members of the lab's saved run are checked. */
const SHALLOW_TYPES = ['Run', 'WordedRun'];

/**
 * Lists what has no doc comment among the exports of `files`, and among the members of every type that those reach
 * through properties, arguments and results. The compat entries copy other libraries, so their members are not checked.
 */
function undocumented(files, host) {
  const program = ts.createProgram(files, OPTIONS, host);
  const checker = program.getTypeChecker();
  const [missing, seen] = [new Set(), new Set()];
  const isOurs = (node) => !node.getSourceFile().isDeclarationFile;
  const isInternal = (node) => ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'internal');
  const isPublic = (node) => isOurs(node) && !isInternal(node) && !(node.name && ts.isPrivateIdentifier(node.name));

  function requireComment(documented, path) {
    if (!ts.displayPartsToString(documented.getDocumentationComment(checker)).trim()) missing.add(path);
  }

  function visitSignatures(signatures, path) {
    for (const signature of signatures.filter(({ declaration }) => declaration && isPublic(declaration))) {
      // A hover on an overloaded call shows the comment of the overload that was chosen.
      if (signatures.length > 1) requireComment(signature, `${path}()`);
      for (const parameter of signature.parameters) {
        visit(checker.getTypeOfSymbol(parameter), `${path}(${parameter.name})`);
      }
      visit(signature.getReturnType(), `${path}()`);
    }
  }

  function visit(type, path) {
    if (seen.has(type)) return;
    seen.add(type);
    if (type.isUnionOrIntersection()) return type.types.forEach((part) => visit(part, path));
    if (type.flags & ts.TypeFlags.Instantiable) return visit(checker.getBaseConstraintOfType(type) ?? type, path);
    if (!(type.flags & ts.TypeFlags.Object)) return;
    if (type.objectFlags & ts.ObjectFlags.Reference) checker.getTypeArguments(type).forEach((t) => visit(t, path));
    visitSignatures(type.getCallSignatures(), path);
    visitSignatures(type.getConstructSignatures(), path);
    if (checker.isTupleType(type)) return;
    for (const member of type.getProperties()) {
      // A member of a mapped type such as Record has no declaration, and so can have no comment.
      if (member.name === 'prototype' || member.declarations?.some(isPublic) === false) continue;
      requireComment(member, `${path}.${member.name}`);
      if (!SHALLOW_TYPES.includes(type.symbol?.name)) visit(checker.getTypeOfSymbol(member), `${path}.${member.name}`);
    }
  }

  for (const file of files) {
    for (const exported of checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))) {
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      requireComment(symbol, exported.name);
      if (/[\\/]ts[\\/]compat[\\/]/.test(file)) continue;
      if (symbol.flags & ts.SymbolFlags.Type) visit(checker.getDeclaredTypeOfSymbol(symbol), exported.name);
      if (symbol.flags & ts.SymbolFlags.Value) visit(checker.getTypeOfSymbol(symbol), exported.name);
    }
  }
  return [...missing];
}

test('every public export and member has a doc comment', { timeout: 60_000 }, () => {
  const entries = [...Object.values(WITH_LAB), SWITCH.plugin];
  expect(undocumented(entries.map((file) => join(ROOT, file)))).toEqual([]);
});

test('a missing comment is found wherever it hides', { timeout: 60_000 }, () => {
  const source = `
    interface Options {
      /** Has one. */
      good: 1;
      picked: 1;
      unused: 1;
    }
    interface Base { inherited: 1 }
    export const bare = 1;
    /** Has one. */
    export interface Derived extends Base {
      /** Has one. */
      mapped: Record<'key', 1>;
    }
    /** Has one. */
    export declare function call(options?: Pick<Options, 'good' | 'picked'>): Promise<{ result: 1 }[]>;
    /** Has one. */
    export declare function choose<Json extends boolean>(json: Json): Json extends true ? { branch: 1 } : string;
    /** Has one. */
    export declare function overloaded(a: 1): void;
    export declare function overloaded(a: 2): void;`;
  const host = ts.createCompilerHost(OPTIONS);
  const { readFile } = host;
  host.readFile = (file) => (file === 'sample.ts' ? source : readFile(file));
  expect(undocumented(['sample.ts'], host).sort()).toEqual([
    'Derived.inherited',
    'Derived.mapped.key',
    'bare',
    'call().result',
    'call(options).picked',
    'choose().branch',
    'overloaded()',
  ]);
});
