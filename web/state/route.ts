// The address is all in the hash, so the site needs nothing of its server and works under any path.

import { signal } from '@preact/signals';

export interface Route {
  readonly hash: string;
  readonly path: readonly string[];
  /** What a view was asked to show, after a "?" in the hash. */
  readonly query: URLSearchParams;
}

type Query = Readonly<Record<string, string | readonly string[]>>;

function parse(): Route {
  const { hash } = location;
  const [path, ...query] = hash.replace(/^#/, '').split('?');
  // The page writes a space as +, and escapes ^ and brackets. Where those are bare, a person wrote the + as a sign.
  const escaped = query
    .join('?')
    .replace(/[^&]+/g, (pair) => (/[\^()]/.test(pair) ? pair.replaceAll('+', '%2B') : pair));
  return { hash, path: path.split('/').filter(Boolean), query: new URLSearchParams(escaped) };
}

export const route = signal(parse());
addEventListener('hashchange', () => (route.value = parse()));

function hrefWith(changes: Query): string {
  const query = new URLSearchParams(route.value.query);
  for (const [name, values] of Object.entries(changes)) {
    query.delete(name);
    for (const value of [values].flat()) query.append(name, value);
  }
  return `#/${route.value.path.join('/')}?${query.toString()}`.replace(/\?$/, '');
}

/** Changes the address and stays in place. Back undoes a `'step'`, but not each `'edit'`, such as a keystroke. */
export function setQuery(changes: Query, kind: 'step' | 'edit' = 'step'): void {
  const href = hrefWith(changes);
  if (href === location.hash) return;
  history[kind === 'step' ? 'pushState' : 'replaceState'](history.state, '', href);
  route.value = parse();
}
