import type { Plugin } from 'vite';

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'";

/** Has the browser hold the built page to its own origin. The development server needs inline styles, so not there. */
export function contentPolicy(): Plugin {
  return {
    name: 'fieldcurve:policy',
    apply: 'build',
    transformIndexHtml: () => [{ tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } }],
  };
}
