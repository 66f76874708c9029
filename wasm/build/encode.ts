import { CHARACTERS, SHORT_CODES, withOtherBytes } from '../../ts/runtime/inlined.js';

const ALPHABET = Array.from({ length: 92 }, (_, i) => String.fromCharCode(35 + i)).filter((c) => c !== '\\');

/** Commonest first. Gzip codes a module's ends together with the script around it, so the two should agree. */
const COMMON_IN_SCRIPTS = 'etrn,()io.s=alcufh{:1;ydp0bgm2';
const PREFERRED_RANKS = [
  ...new Set([...Array.from(COMMON_IN_SCRIPTS, (c) => ALPHABET.indexOf(c)), ...Array(SHORT_CODES).keys()]),
].filter((rank) => rank < SHORT_CODES);

/** The inverse of `bytesFromCodes`. The commonest bytes of `model` take one character. Safe between double quotes. */
export function encodeText(bytes: Uint8Array, model = bytes): { ranks: string; codes: string } {
  const counts = Array<number>(256).fill(0);
  for (const byte of model) counts[byte]++;
  const commonest = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const short: number[] = [];
  PREFERRED_RANKS.forEach((rank, i) => (short[rank] = commonest[i]));
  const codes: string[] = [];
  withOtherBytes(short).forEach((byte, rank) => {
    const excess = rank - SHORT_CODES;
    codes[byte] =
      excess < 0
        ? ALPHABET[rank]
        : ALPHABET[SHORT_CODES + Math.floor(excess / CHARACTERS)] + ALPHABET[excess % CHARACTERS];
  });
  return { ranks: Buffer.from(short).toString('hex'), codes: Array.from(bytes, (byte) => codes[byte]).join('') };
}
