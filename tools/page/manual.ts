// Turns the manual's Markdown into HTML for the page, with its links pointed at the page's own routes.

import { Marked } from 'marked';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { known } from '../../bench/known.js';
import { ROOT } from '../root.js';
import { dataModule } from './data-module.js';

/** As GitHub makes them, so that the manual's links to sections work in both places. */
const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-');

const pageName = (file: string): string => file.replace(/^(docs|\.\.)\/|\.\w+$/g, '').toLowerCase();

/** From docs/. It lists the security faults, so it belongs to the manual. */
const CHANGELOG = '../CHANGELOG.md';

/** Undefined for a file that the site does not have. */
function routeTo(href: string, from: string): string | undefined {
  if (/^https?:/.test(href)) return href;
  const [file, section] = href.split('#') as [string, string?];
  if (file && file !== CHANGELOG && !/^((docs\/)?[\w-]+\.md|examples\/[\w-]+\.js)$/.test(file)) return undefined;
  return `#/manual/${file ? pageName(file) : from}${section ? `?section=${section}` : ''}`;
}

export function htmlOf(markdown: string, page: string): string {
  const marked = new Marked({
    renderer: {
      heading({ tokens, text, depth }) {
        return `<h${depth} id="${anchorOf(text)}" tabindex="-1">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      link({ tokens, href }) {
        const [route, words] = [routeTo(href, page), this.parser.parseInline(tokens)];
        return route ? `<a href="${route}">${words}</a>` : words;
      },
      image: () => '',
    },
  });
  return marked
    .parse(markdown, { async: false })
    .replace(/<table>.*?<\/table>/gs, '<div class="scroller" tabindex="0">$&</div>')
    .replaceAll('<pre>', '<pre tabindex="0">');
}

function pagesOf(): Record<string, string> {
  const files = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' }).map((file) =>
    file.replaceAll('\\', '/'),
  );
  const pages = [...files, CHANGELOG]
    .filter((file) => /\.(md|js)$/.test(file))
    .map((file): [string, string] => {
      const text = readFileSync(join(ROOT, 'docs', file), 'utf8');
      return [pageName(file), htmlOf(file.endsWith('.md') ? text : `# ${file}\n\n~~~js\n${text}~~~`, pageName(file))];
    });
  return Object.fromEntries(pages);
}

/** The README's install command, its sample, and its tables of the manual's pages, each under its heading. */
function readme() {
  const text = readFileSync(join(ROOT, 'README.md'), 'utf8');
  const pagesIn = (part: string) =>
    [...part.matchAll(/^\| *\[(.+?)\]\(((?:docs\/)?[\w-]+\.md)\) *\| *(.*?) *\|/gm)].map(([, title, file, about]) => ({
      page: pageName(file),
      title,
      about: about.replaceAll('`', ''),
    }));
  const [, ...parts] = text.split(/^### /m);
  return {
    install: known(/^npm install \S+/m.exec(text))[0],
    sample: known(/^```js\r?\n(.*?)\s*^```/ms.exec(text))[1],
    contents: parts.map((part) => ({ heading: known(/.*/.exec(part))[0], pages: pagesIn(part) })),
  };
}

export const manual = (): Plugin[] => [dataModule('manual', pagesOf), dataModule('readme', readme)];
