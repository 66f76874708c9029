// From what a paper, a PDF or LaTeX gives to one plain spelling.

const MAX_LENGTH = 2000;

/** In lower case, with every exponent after a ^ and every subscript of digits after a _, and without a last stop. */
export function flattened(text: string): string {
  if (text.length > MAX_LENGTH) throw new Error(`That is too long: the limit is ${MAX_LENGTH} characters.`);
  return text
    .replace(/[\p{Cf}$]|\\(left|right|[,;!])/gu, '')
    .replace(/\\(?:math[a-z]+|text[a-z]*|operatorname)\s*(?:\{(\w+)\}|(\w))/g, '$1$2')
    .replace(/[⁰¹²³⁴-⁹]+|[ᵐⁿ]/g, (raised) => `^(${raised})`)
    .replace(/[₀-₉]+/g, (digits) => `_${digits}`)
    .normalize('NFKC')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[×·⋅∙∗]|\\cdot|\\times/g, '*')
    .replace(/\*\*|\u0020\u0302|ˆ/g, '^')
    .replace(/[{⟨〈]|\\langle/g, '(')
    .replace(/[}⟩〉]|\\rangle/g, ')')
    .replace(/[.,;]\s*$/, '')
    .trim()
    .toLowerCase();
}

/** The same, without a name such as "p₁₉₂ =" or "f (z) =". */
export const plain = (text: string): string => flattened(text).replace(/^\p{L}\w*\s*(\(\w+\)\s*)?:?=\s*/u, '');
