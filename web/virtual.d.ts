declare module 'virtual:outlines' {
  const outlines: readonly import('../bench/results/layout.js').Outline[];
  export default outlines;
}

declare module 'virtual:manual' {
  /** HTML, by the page's path under docs/ without its extension. */
  const pages: Readonly<Record<string, string>>;
  export default pages;
}

declare module 'virtual:readme' {
  const readme: {
    install: string;
    sample: string;
    contents: readonly { heading: string; pages: readonly { page: string; title: string; about: string }[] }[];
  };
  export default readme;
}
