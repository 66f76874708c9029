import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../../tools/root.js';
import { anchorsOf, linksOf, pages, read } from './markdown.js';

function resolves(page, link) {
  const [path, anchor] = decodeURI(link).split('#');
  const target = path ? posix.join(posix.dirname(page), path) : page;
  if (target.startsWith('..') || !existsSync(join(ROOT, target))) return false;
  return !anchor || !target.endsWith('.md') || anchorsOf(read(target)).includes(anchor);
}

it.each(pages)('the relative links of %s resolve', (page) => {
  const relative = linksOf(read(page)).filter((link) => !/^[a-z]+:/.test(link));
  expect(relative.filter((link) => !resolves(page, link))).toEqual([]);
});

it('the README links to every page', () => {
  const linked = linksOf(read('README.md')).map((link) => link.split('#')[0]);
  expect(pages.filter((page) => page.startsWith('docs/') && !linked.includes(page))).toEqual([]);
});

it.each(pages)('the files and commands that %s names exist', (page) => {
  const text = read(page);
  const paths = text.match(/(?<=`)(?:ts|wasm|tools|tests|bench|web)\/[\w./-]+(?=`)/g) ?? [];
  expect(paths.filter((path) => path !== 'web/dist' && !existsSync(join(ROOT, path)))).toEqual([]);
  const { scripts } = JSON.parse(read('package.json'));
  expect((text.match(/(?<=npm run )[\w:]+/g) ?? []).filter((name) => !scripts[name])).toEqual([]);
});

it('the order of imports is the one that ESLint enforces', () => {
  const [rooms] = read('eslint.config.js').match(/(?<=ROOMS = \[)[^\]]*/);
  const enforced = rooms.match(/(?<=')[\w/*.]+(?=')/g).map((room) => room.replace('/*.ts', ''));
  const [stated] = read('docs/architecture.md').match(/^> `.*/m);
  expect(stated.replace('/built', '').match(/(?<=`)[\w/]+(?=`)/g)).toEqual(enforced.toReversed());
});

it('docs/api.md lists every error code', () => {
  const [union] = read('ts/runtime/error.ts').match(/type ErrorCode =[^;]*/);
  const codes = union.match(/(?<=')\w+(?=')/g);
  expect(codes).toContain('INVALID_TYPE');
  expect(codes.filter((code) => !read('docs/api.md').includes(`\`${code}\``))).toEqual([]);
});
