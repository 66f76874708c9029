// Saves the scroll position in each history entry, for Back, Forward and reload.

import { route } from './route.js';

/**
 * Milliseconds without scrolling before the position is saved. Safari refuses more than ten history changes a second.
 */
const REST = 150;
/** Milliseconds that a view gets to grow to its old height, while storage or the worker answers. */
const PATIENCE = 5000;

let restoring: AbortController | undefined;

function remember(): void {
  // The history entry changes before the view does, and the old view's position must not be saved in the new entry.
  if (restoring?.signal.aborted && route.value.hash === location.hash) history.replaceState({ scrolled: scrollY }, '');
}

/**
 * The key of a copy of the position in sessionStorage. The first reload goes through the service worker, whose
 * cross-origin isolation resets the history entry and loses its state.
 */
const LEFT_AT = 'fieldcurve scrolled';

function recoverAfterReload(): void {
  const [entry] = performance.getEntriesByType('navigation') as (PerformanceNavigationTiming | undefined)[];
  const scrolled = Number(sessionStorage.getItem(LEFT_AT));
  if (entry?.type === 'reload' && !history.state) history.replaceState({ scrolled }, '');
  addEventListener('pagehide', () => sessionStorage.setItem(LEFT_AT, String(scrollY)));
}

function restore(): void {
  restoring?.abort();
  const attempt = (restoring = new AbortController());
  const { scrolled = 0 } = (history.state ?? {}) as { scrolled?: number };
  const growth = new ResizeObserver(() => {
    scrollTo(0, scrolled);
    // For any other position, keep watching, because content that loads later may lie above it.
    if (scrolled === 0) attempt.abort();
  });
  attempt.signal.addEventListener('abort', () => growth.disconnect());
  setTimeout(() => attempt.abort(), PATIENCE);
  growth.observe(document.body);
}

export function keepScrollPositions(): void {
  history.scrollRestoration = 'manual';
  let resting: ReturnType<typeof setTimeout> | undefined;
  addEventListener('scroll', () => {
    clearTimeout(resting);
    resting = setTimeout(remember, REST);
  });
  addEventListener('click', remember, { capture: true });
  for (const takeOver of ['wheel', 'pointerdown', 'keydown']) addEventListener(takeOver, () => restoring?.abort());
  addEventListener('hashchange', restore);
  try {
    recoverAfterReload();
  } catch {
    // A browser that refuses storage runs no service worker either.
  }
  restore();
}
