// Puts the passages into the manual, between the comments <!-- figures: NAME --> and <!-- end -->.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { known } from '../../bench/known.js';
import { ROOT } from '../root.js';
import type { Measured } from './passage.js';
import { PASSAGES } from './passages.js';

export const PAGES_WITH_FIGURES = ['README.md', 'docs/performance.md'];
export const MEASURED = join(import.meta.dirname, 'measured.json');
export const PLACE = /<!-- figures: (\S+) -->[^]*?<!-- end -->/g;

export const readMeasured = (): Measured => JSON.parse(readFileSync(MEASURED, 'utf8')) as Measured;

export const formatted = async (text: string, filepath: string): Promise<string> =>
  format(text, { ...(await resolveConfig(filepath)), filepath });

/** The page as it should be, given these measurements. */
export function printed(page: string, measured: Measured): Promise<string> {
  const filled = readFileSync(join(ROOT, page), 'utf8').replace(
    PLACE,
    (_, name: string) => `<!-- figures: ${name} -->\n\n${known(PASSAGES[name]).text(measured)}\n\n<!-- end -->`,
  );
  return formatted(filled, join(ROOT, page));
}
