// Modules as text, which wasm/build/inline.ts writes. The forms are chosen to be small after gzip.

/** How many byte values are written as one character. The rest take two. */
export const SHORT_CODES = 89;
/** The lowest character used. The 91 from here to `~`, less the backslash, need no escape in a string. */
const FIRST_CHARACTER = 35;
export const CHARACTERS = 91;
/** A module's text starts with those byte values, in hex. The rest rank after them, in order. */
export const RANKS_LENGTH = 2 * SHORT_CODES;

export const withOtherBytes = (first: readonly number[]): number[] => [...new Set([...first, ...Array(256).keys()])];

/** `codes` has each byte's rank. Unlike base64, this keeps repeated bytes as repeated text, which gzip finds. */
export function bytesFromCodes(ranks: string, codes: string): Uint8Array<ArrayBuffer> {
  const byRank = withOtherBytes(
    Array.from({ length: SHORT_CODES }, (_, rank) => parseInt(ranks.slice(2 * rank, 2 * rank + 2), 16)),
  );
  const bytes = new Uint8Array(codes.length);
  let length = 0;
  let pending = 0;
  for (let i = 0; i < codes.length; i++) {
    const character = codes.charCodeAt(i);
    const code = character - FIRST_CHARACTER - Number(character > 92);
    if (pending === 0 && code >= SHORT_CODES) {
      pending = SHORT_CODES + (code - SHORT_CODES) * CHARACTERS;
    } else {
      bytes[length++] = byRank[pending + code];
      pending = 0;
    }
  }
  return bytes.subarray(0, length);
}

/**
 * Cuts bytes into tokens: a call, a constant, a local, a load or a store with its operand, or else one byte. A token is
 * its bytes, at most five, as the digits of a number under a leading 1. Any cut would be right: this one keeps whole what
 * moves between kernels.
 */
export function tokensOf(bytes: Uint8Array): number[] {
  const tokens: number[] = [];
  for (let at = 0; at < bytes.length;) {
    const opcode = bytes[at];
    const isAccess = opcode >= 0x28 && opcode < 0x3f;
    let end = at + (isAccess ? 3 : opcode === 0x10 || opcode === 0x41 || opcode >> 2 === 8 ? 2 : 1);
    while (end > at + 1 && end < at + 5 && bytes[end - 1] > 127) end++;
    let token = 1;
    for (end = Math.min(end, bytes.length); end > at;) token = 256 * token + bytes[at++];
    tokens.push(token);
  }
  return tokens;
}

/**
 * A difference is a list of counts, 7 bits a byte, and then the new tokens. Each run has some new tokens, may move to
 * another place in the base, and copies from there. A few new tokens that only stand in for the base's, as a function's
 * number or an address does, stand in for them from then on.
 */
export function applyDifference(baseBytes: Uint8Array, difference: Uint8Array): Uint8Array<ArrayBuffer> {
  let read = 0;
  const count = (): number => {
    const byte = difference[read++];
    return byte < 128 ? byte : byte - 128 + 128 * count();
  };
  const end = count() + read;
  const [base, fresh] = [baseBytes, difference.subarray(end)].map(tokensOf);
  const standIns = new Map<number, number>();
  const bytes: number[] = [];
  const write = (token: number): void => {
    if (token >= 65536) write(Math.floor(token / 256));
    bytes.push(token % 256);
  };
  for (let [next, place] = [0, 0]; read < end;) {
    const head = count();
    for (let added = head >> 2; added > 0; added--, place++, next++) {
      if (head & 2) standIns.set(base[place], fresh[next]);
      write(fresh[next]);
    }
    const move = head & 1 ? count() : 0;
    place += (move >> 1) ^ -(move & 1);
    for (let copied = count(); copied > 0; copied--, place++) write(standIns.get(base[place]) ?? base[place]);
  }
  return Uint8Array.from(bytes);
}
