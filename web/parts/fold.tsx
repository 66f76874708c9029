import type { ComponentChildren } from 'preact';
import { route, setQuery } from '../state/route.js';

export interface Folding {
  readonly isOpen: boolean;
  readonly toggle: () => void;
}

/** What is open is listed in the address, so that Back, a reload and a link all keep it. */
export function folding(id: string, list = 'open'): Folding {
  const opened = route.value.query.getAll(list);
  const isOpen = opened.includes(id);
  return {
    isOpen,
    toggle: () => setQuery({ [list]: isOpen ? opened.filter((other) => other !== id) : [...opened, id] }, 'edit'),
  };
}

export function Disclose({ isOpen, toggle, children }: Folding & { children: ComponentChildren }) {
  return (
    <button class="disclose" aria-expanded={isOpen} onClick={toggle}>
      {children}
    </button>
  );
}
