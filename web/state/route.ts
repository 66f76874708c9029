// The address is all in the hash, so the site needs nothing of its server and works under any path.

import { Store } from './store.js';

const parse = (): string[] => location.hash.replace(/^#\/?/, '').split('/').filter(Boolean);

export const route = new Store(parse());
addEventListener('hashchange', () => route.set(parse()));

export function go(path: string): void {
  location.hash = `/${path}`;
}
