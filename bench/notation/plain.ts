// Normalises text from a paper, a PDF or LaTeX to one plain spelling, which the other files here call "flattened".

import { messageOf } from '../results/run.js';

const MAX_LENGTH = 2000;

const LATEX_SPACE = /\\(?:q?quad|enspace|[ :\\])|[~&]/g;
const LATEX_NOTHING = /\\(?:left|right|[bB]igg?[lr]?|displaystyle)(?![a-z])|\\[,;!()[\]]/g;

/** A command that changes only how its argument looks. */
const LATEX_STYLE = /\\(?:math[a-z]+|text[a-z]*|operatorname|underline|emph|mbox|Bbb)\s*(?:\{([^{}]*)\}|(\w))/;

export function withinLimit(text: string): string {
  if (text.length > MAX_LENGTH) throw new Error(`That is too long: the limit is ${MAX_LENGTH} characters.`);
  return text;
}

function withoutLatex(text: string): string {
  let rest = text.replace(LATEX_SPACE, ' ').replace(LATEX_NOTHING, '').replaceAll('$', '');
  // The innermost goes first, as in \underline{\mathbb{F}}.
  while (LATEX_STYLE.test(rest)) rest = rest.replace(LATEX_STYLE, '$1$2');
  return rest
    .replace(/\\omega(?![a-z])/g, 'ω')
    .replace(/\\[bp]?mod(?![a-z])/g, ' mod ')
    .replace(/\\(?:cdot|times)/g, '*')
    .replace(/\{|\\langle/g, '(')
    .replace(/\}|\\rangle/g, ')');
}

/** Converts to lower case, writes exponents with ^ and numeric subscripts with _, and drops final punctuation. */
function flattened(text: string): string {
  return withoutLatex(withinLimit(text).replace(/[\p{Cf}"“”‘’'`]/gu, ''))
    .replace(/[⁰¹²³⁴-⁹]+|[ᵐⁿ]/g, (raised) => `^(${raised})`)
    .replace(/[₀-₉]+/g, (digits) => `_${digits}`)
    .normalize('NFKC')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[×·⋅∙∗]/g, '*')
    .replace(/\*\*|\u0020\u0302|ˆ/g, '^')
    .replace(/[⟨〈]/g, '(')
    .replace(/[⟩〉]/g, ')')
    .replace(/[.,;]\s*$/, '')
    .trim()
    .toLowerCase();
}

/** Such as "p₁₉₂ =", "P-256 =" or "f (z) =", once flattened. */
const NAME = /^\p{L}[\w-]*\s*(\(\w+\)\s*)?:?=\s*/u;

export const withoutName = (source: string): string => source.replace(NAME, '');

/**
 * Calls `read` on the flattened text. If an error quotes part of that text, the quotation is replaced by what the user
 * typed.
 */
export function readPlainly<Value>(text: string, read: (source: string) => Value): Value {
  try {
    return read(flattened(text));
  } catch (cause) {
    const message = messageOf(cause).replace(/^“(.*?)”/s, (_, part: string) => {
      const start = text.toLowerCase().indexOf(part);
      return start < 0 ? 'Part of it' : `“${text.slice(start, start + part.length)}”`;
    });
    throw new Error(message, { cause });
  }
}
