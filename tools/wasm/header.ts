// A module's generated header, which every one of its source files gets first.
import type { Constants } from '../../ts/field/kernel.js';
import type { ModuleSpec } from '../modules/module.js';
import type { Defines } from '../modules/part.js';

function initialiser(constants: Constants): string {
  const members = Object.entries(constants).map(
    ([name, value]) => `.${name} = ${typeof value === 'number' ? value : `{${value.join(', ')}}`}`,
  );
  return `{ \\\n  ${members.join(', \\\n  ')}}`;
}

export const macros = (defines: Defines): string =>
  Object.entries(defines)
    .map(([macro, value]) => `#define ${macro} ${typeof value === 'object' ? initialiser(value) : value}\n`)
    .join('');

export const moduleHeader = ({ name, sources, defines }: ModuleSpec): string =>
  [
    `// Generated from the entry ${name} in tools/modules. Each of these sources gets it first:`,
    ...sources.toSorted().map((source) => `//   ${source}`),
    '// Arrays are least significant first.',
    macros(defines),
  ].join('\n');
