// Polynomials as people type them, and as papers and PDFs print them.

export interface Term {
  readonly coefficient: bigint;
  readonly exponent: number;
}

/** A polynomial in any one letter, highest term first. Undefined if the flattened text does not look like one. */
export function parsePolynomial(text: string): Term[] | undefined {
  const source = text.replace(/\s/g, '').replace(/^\(([^()]*(?:\(\d+\)[^()]*)*)\)$/, '$1');
  const letter = /(?:^|\+)(\p{L})(?:\^|\d+[+-]|\d*$)/u.exec(source)?.[1];
  if (!letter || !/[-+^]/.test(source)) return undefined;
  const shape = new RegExp(`^([+-]?)(?:(\\d+)|${letter}(?:\\^?(\\d+)|\\^\\((\\d+)\\))?)$`, 'u');
  const terms = source.split(/(?=[+-])/).map((term): Term => {
    const [found, sign, constant, bare, bracketed] = (shape.exec(term) ?? []) as (string | undefined)[];
    if (!found) {
      const example = 'Write a polynomial like x^163 + x^7 + x^6 + x^3 + 1.';
      throw new Error(`“${term.replace(/^\+/, '')}” is not a term that can be read. ${example}`);
    }
    return {
      coefficient: BigInt(`${sign ?? ''}${constant ?? 1}`),
      exponent: constant ? 0 : Number(bare ?? bracketed ?? 1),
    };
  });
  return terms.sort((a, b) => b.exponent - a.exponent);
}
