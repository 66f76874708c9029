declare module 'virtual:outlines' {
  const outlines: readonly import('../bench/results/layout.js').Outline[];
  export default outlines;
}
