import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The licence of each library that one of these files belongs to. */
export function licencesOf(files: readonly string[]): string {
  const found = files.map((file) => /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file.replaceAll('\\', '/')));
  const folders = new Map(found.filter((match) => match !== null).map(([folder, name]) => [name, folder]));
  const sections = [...folders].sort().map(([name, folder]) => {
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    if (!file) throw new Error(`${name} is bundled in, but has no licence file.`);
    return `This folder includes ${name}, under this licence.\n\n${readFileSync(join(folder, file), 'utf8')}`;
  });
  return sections.join('\n\n');
}
