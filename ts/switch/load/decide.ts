// Decides whether each copy of noble is sped up, and writes a line that reports it. The hook and the plugin share this.
import { relative } from 'node:path';
import { requireArray, requireChoice } from '../../runtime/arguments.js';
import { CURVE_NAMES, DIALECTS, type CurveName } from '../served.js';
import { NOBLE, copyWith } from './copies.js';
import { rewrite, type Plan } from './rewrite.js';

export interface Settings {
  readonly skip: readonly CurveName[];
  /** Why no copy can be sped up, where that is known before the program runs. */
  readonly obstacle?: string;
}

export const readSkip = (names: unknown, where: string): CurveName[] =>
  requireArray(names, where).map((name) => requireChoice(name, `Each name in ${where}`, CURVE_NAMES));

export interface Outcome {
  readonly source: string;
  /** One line on whether the copy of noble that holds the file is sped up. */
  readonly report: string;
}

/** `undefined` for a file that is not noble's, which is then never read. */
export function switchFile(
  file: string,
  read: () => string,
  { skip, obstacle }: Settings,
  locate: Plan['locate'],
): Outcome | undefined {
  const copy = copyWith(file);
  if (!copy) return undefined;
  const { version = '', folder } = copy;
  const subject = `fieldcurve: ${NOBLE} ${version} in ${relative('.', folder) || '.'}`;
  const leftAlone = (reason: string): Outcome => ({ source: read(), report: `${subject} is not sped up: ${reason}.` });

  const dialect = DIALECTS.get(version);
  const curves = CURVE_NAMES.filter((name) => !skip.includes(name));
  if (!dialect) return leftAlone('this version is unknown, and has not been tested');
  if (obstacle) return leftAlone(obstacle);
  if (curves.length === 0) return leftAlone('every curve is skipped');
  const source = rewrite(read(), file, { curves, dialect, locate });
  if (source === undefined) return leftAlone('another tool has changed its files first');
  const report = `${subject} is sped up${skip.length > 0 ? `, skipping ${skip.join(', ')}` : ''}.`;
  return { source, report };
}

/** Prints each line once, and to stderr, since stdout may be a program's result or a bundle. */
export function reporter(): (line: string) => void {
  const printed = new Set<string>();
  return (line) => {
    if (!printed.has(line)) console.error(line);
    printed.add(line);
  };
}
