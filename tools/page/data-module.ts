import type { Plugin } from 'vite';

/** Offers `virtual:NAME`, whose default export is data worked out during the build. */
export function dataModule(name: string, make: () => unknown): Plugin {
  const id = `virtual:${name}`;
  return {
    name: `fieldcurve:${name}`,
    resolveId: (source) => (source === id ? `\0${id}` : undefined),
    async load(resolved) {
      if (resolved !== `\0${id}`) return undefined;
      return `export default JSON.parse(${JSON.stringify(JSON.stringify(await make()))});`;
    },
  };
}
