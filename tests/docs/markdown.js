import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../tools/root.js';

const FENCE = /^( *)```(\w*).*\n([^]*?)^\1```/gm;

export const read = (path) => readFileSync(join(ROOT, path), 'utf8');

export const listed = (folder, extension) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith(extension))
    .map((name) => `${folder}/${name}`);

export const pages = ['README.md', 'CHANGELOG.md', ...listed('docs', '.md'), 'wasm/field/bounds.md'];

export function samplesOf(text) {
  return [...text.matchAll(FENCE)]
    .filter((match) => ['js', 'javascript'].includes(match[2]))
    .map((match) => ({ line: text.slice(0, match.index).split('\n').length, code: match[3] }));
}

/** A sample that starts with a file's name is part of a project, which tests/package/switch.check.js puts together. */
export const fileNameOf = (code) => /^\/\/ ([\w.]+\.mjs)\n/.exec(code)?.[1];

const proseOf = (text) => text.replace(FENCE, '');

export function linksOf(text) {
  const prose = proseOf(text).replace(/`[^`\n]*`/g, '');
  return [...prose.matchAll(/\]\(([^)\s]+)|\b(?:src|href)="([^"]+)"/g)].map((match) => match[1] ?? match[2]);
}

/** Each table's rows, as lists of cells. A Markdown parser would hide a row that has too many or too few. */
export const tablesOf = (text) =>
  (proseOf(text).match(/(?:^\|.*\n)+/gm) ?? []).map((table) =>
    table
      .trim()
      .split('\n')
      .map((row) =>
        row
          .split(/(?<!\\)\|/)
          .slice(1, -1)
          .map((cell) => cell.trim()),
      ),
  );

/** The anchors that GitHub gives a page's headings. */
export function anchorsOf(text) {
  const slug = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{Nd}_ -]/gu, '')
      .replaceAll(' ', '-');
  return [...proseOf(text).matchAll(/^#+ (.*)/gm)].map((match) => slug(match[1]));
}
