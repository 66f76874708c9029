// CBOR (RFC 8949), in any encoding that it allows. Floats, and simple values other than booleans, are read as null.
import type { Output } from '../runtime/bytes.js';
import { cursor } from './cursor.js';
import { checkDepth, damaged } from './errors.js';
import { decodeLatin1 } from './text.js';

const UNSIGNED = 0;
const NEGATIVE = 1;
const BYTES = 2;
const TEXT = 3;
const MAP = 5;
const TAG = 6;
const SIMPLE = 7;
const INDEFINITE = 31;
const BREAK = 0xff;
/** The tag of a byte string that holds CBOR, as mobile driving licences wrap their keys. */
const EMBEDDED = 24;

export function readCbor(bytes: Uint8Array, startDepth = 1): unknown {
  const { take, number, finish } = cursor(bytes, 'CBOR');
  const invalid = () => damaged('its CBOR is not well formed, or repeats a label');

  function readItem(depth: number, head = number(1)): unknown {
    checkDepth(depth, 'CBOR');
    const [major, short] = [head >> 5, head & 31];
    const isIndefinite = short === INDEFINITE && major >= BYTES && major <= MAP;
    if (short > 27 && !isIndefinite) throw invalid();
    const argument = short < 24 || isIndefinite ? short : number(1 << (short - 24));
    if (major === UNSIGNED) return argument;
    if (major === NEGATIVE) return -1 - argument;
    if (major === SIMPLE) return short === 20 || short === 21 ? short === 21 : null;
    if (major === TAG) {
      const tagged = readItem(depth + 1);
      return argument === EMBEDDED && tagged instanceof Uint8Array ? readCbor(tagged, depth + 1) : tagged;
    }
    if (major <= TEXT && !isIndefinite) return major === BYTES ? take(argument) : decodeLatin1(take(argument));

    const items: unknown[] = [];
    while (isIndefinite || items.length < (major === MAP ? 2 : 1) * argument) {
      const next = number(1);
      if (isIndefinite && next === BREAK) break;
      if (major <= TEXT && next >> 5 !== major) throw invalid();
      items.push(readItem(depth + 1, next));
    }
    if (major === BYTES) return Uint8Array.from(items.flatMap((chunk) => [...(chunk as Uint8Array)]));
    if (major !== MAP) return major === TEXT ? items.join('') : items;
    const map = new Map<unknown, unknown>();
    for (let i = 0; i < items.length; i += 2) map.set(items[i], items[i + 1]);
    if (2 * map.size !== items.length) throw invalid();
    return map;
  }

  const item = readItem(startDepth);
  finish();
  return item;
}

/** An integer from −65536 to 65535, or the head of a string or map of that size. */
function writeHead(major: number, value: number): number[] {
  if (value < 0) return writeHead(NEGATIVE, -1 - value);
  const first = major << 5;
  return value < 24 ? [first + value] : value < 256 ? [first + 24, value] : [first + 25, value >> 8, value & 0xff];
}

/** A map from small integers, in the order given. */
export function writeCborMap(entries: readonly (readonly [number, number | Uint8Array])[]): Output {
  const items = entries
    .flat()
    .flatMap((item) =>
      typeof item === 'number' ? writeHead(UNSIGNED, item) : [...writeHead(BYTES, item.length), ...item],
    );
  return Uint8Array.from([...writeHead(MAP, entries.length), ...items]);
}
