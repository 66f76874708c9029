import { CHARACTERS, SHORT_CODES } from '../../ts/runtime/compile.js';

const ALPHABET = Array.from({ length: 92 }, (_, i) => String.fromCharCode(35 + i)).filter((c) => c !== '\\');

/** The inverse of `decodeModule`. The text is safe between double quotes. */
export function encodeModule(bytes: Uint8Array): string {
  const counts = Array<number>(256).fill(0);
  for (const byte of bytes) counts[byte]++;
  const byRank = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const codes: string[] = [];
  byRank.forEach((byte, rank) => {
    const excess = rank - SHORT_CODES;
    codes[byte] =
      excess < 0
        ? ALPHABET[rank]
        : ALPHABET[SHORT_CODES + Math.floor(excess / CHARACTERS)] + ALPHABET[excess % CHARACTERS];
  });
  return Buffer.from(byRank).toString('hex') + Array.from(bytes, (byte) => codes[byte]).join('');
}
