const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

export const raised = (exponent: number | string): string =>
  String(exponent).replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]);

/** A saved name such as (2^8−15)^20, as a paper would print it. */
export const withExponents = (text: string): string =>
  text.replace(/\^(\d+)/g, (_, digits: string) => raised(digits)).replaceAll('^m', 'ᵐ');
