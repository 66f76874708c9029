// A curve's modules share most of their code, but lie too far apart in a bundle for gzip to see it.
import { tokensOf } from '../../ts/runtime/inlined.js';

/** In tokens. A run that goes on near where the last one stopped costs less than one from elsewhere. */
const [SHORTEST_NEAR, SHORTEST_FAR, NEAR] = [2, 10, 16];
const MOST_CANDIDATES = 512;

const count = (value: number): number[] => (value < 128 ? [value] : [128 + (value % 128), ...count(value >> 7)]);
const bytesOf = (token: number): number[] => (token < 256 ? [] : [...bytesOf(Math.floor(token / 256)), token % 256]);

function opcodeOf(token: number): number {
  while (token >= 65536) token = Math.floor(token / 256);
  return token - 256;
}

const isLocal = (opcode: number): boolean => opcode >> 2 === 8;

/** What a token is whatever function or address it names. */
const shapesOf = (tokens: readonly number[]): number[] =>
  tokens.map((token) => (isLocal(opcodeOf(token)) ? token : opcodeOf(token)));

function keyAt(shapes: readonly number[], at: number): number {
  let key = 0;
  for (let i = at; i < at + 6; i++) key = (Math.imul(key, 0x9e3779b1) + (shapes[i] ?? 0)) >> 2;
  return key;
}

/** The inverse of `applyDifference`. */
export function differenceFrom(baseBytes: Uint8Array, bytes: Uint8Array): Uint8Array {
  const [base, tokens] = [baseBytes, bytes].map(tokensOf);
  const [baseShapes, shapes] = [base, tokens].map(shapesOf);
  const places = new Map<number, number[]>();
  base.forEach((_, i) => {
    const key = keyAt(baseShapes, i);
    if (!places.get(key)?.push(i)) places.set(key, [i]);
  });

  const standIns = new Map<number, number>();
  const [counts, fresh]: number[][] = [[], []];
  let [at, expected, added] = [0, 0, 0];
  const matches = (place: number, offset: number): boolean =>
    at + offset < tokens.length && (standIns.get(base[place + offset]) ?? base[place + offset]) === tokens[at + offset];

  /** A far place is worth the move for all that has its shape, since stand-ins will soon cover the rest. */
  function gainAt(place: number): number {
    const isNear = Math.abs(place - expected) < NEAR;
    let [length, gain] = [0, 0];
    for (
      ;
      matches(place, length) ||
      (!isNear && length > 0 && at + length < tokens.length && baseShapes[place + length] === shapes[at + length]);
      length++
    ) {
      gain += matches(place, length) ? 1 : -0.5;
    }
    return length > 0 ? gain - (isNear ? SHORTEST_NEAR : SHORTEST_FAR) : -1;
  }

  function endRun(place: number): void {
    const move = place - expected;
    const replaced = Array.from({ length: added }, (_, i) => i - added);
    const standsIn = move === 0 && added <= 12 && replaced.every((i) => baseShapes[expected + i] === shapes[at + i]);
    if (standsIn) for (const i of replaced) standIns.set(base[expected + i], tokens[at + i]);
    let length = 0;
    while (matches(place, length)) length++;
    const moves = move ? [(move << 1) ^ (move >> 31)] : [];
    counts.push(...[4 * added + 2 * Number(standsIn) + moves.length, ...moves, length].flatMap(count));
    [at, expected, added] = [at + length, place + length, 0];
  }

  while (at < tokens.length) {
    let [best, bestGain] = [0, -1];
    for (const place of [
      expected,
      expected - 1,
      expected + 1,
      ...(places.get(keyAt(shapes, at)) ?? []).slice(0, MOST_CANDIDATES),
    ]) {
      const gain = gainAt(place);
      if (gain > bestGain) [best, bestGain] = [place, gain];
    }
    if (bestGain >= 0) {
      endRun(best);
    } else {
      fresh.push(...bytesOf(tokens[at++]));
      expected++;
      added++;
    }
  }
  endRun(expected);
  return Uint8Array.from([...count(counts.length), ...counts, ...fresh]);
}
