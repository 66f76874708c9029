export const FAMILIES = ['general-prime', 'special-prime', 'binary', 'extension'];

/** Runs in the page. For each chart of the summary, the families whose colour its canvas has. */
export function paintedFamilies(families) {
  return [...document.querySelectorAll('.pictures canvas')].map((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Set(
      Array.from(
        { length: data.length / 4 },
        (_, at) => (data[4 * at] << 16) | (data[4 * at + 1] << 8) | data[4 * at + 2],
      ),
    );
    const colourOf = (family) => parseInt(getComputedStyle(canvas).getPropertyValue(`--${family}`).slice(1), 16);
    return families.filter((family) => pixels.has(colourOf(family)));
  });
}
