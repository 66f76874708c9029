// Into and out of vectors, as bigints or as bytes.
import type { Output } from '../runtime/bytes.js';
import { FieldcurveError } from '../runtime/error.js';
import { newBytes, type Blocks, type VectorSpace } from './blocks.js';
import { areasOf, copyIn, inRuns, produce, type Areas } from './runs.js';

const wordsOf = ({ width }: VectorSpace): number => Math.ceil(width / 8);

/** The elements are already checked. */
export function pack(space: VectorSpace, elements: readonly bigint[]): Blocks {
  const areas = areasOf(space);
  const { instance, a, c } = areas;
  const [{ lanes, numberBytes }, words] = [instance, wordsOf(space)];
  return produce(areas, space, elements.length, (first, count, present) => {
    for (let i = 0; i < count * lanes; i++) {
      instance.writeNumber(c + i * numberBytes, i < present ? elements[first * lanes + i] : 0n, words);
    }
    instance.call.vector_pack(a, c, count);
  });
}

export function unpack(vector: Blocks): bigint[] {
  const areas = areasOf(vector.space);
  const { instance, a, c } = areas;
  const [{ lanes, numberBytes }, words] = [instance, wordsOf(vector.space)];
  const elements = new Array<bigint>(vector.length);
  inRuns(areas, vector, (first, count, present) => {
    copyIn(areas, a, vector, first, count);
    instance.call.vector_unpack(c, a, count);
    for (let i = 0; i < present; i++) elements[first * lanes + i] = instance.readNumber(c + i * numberBytes, words);
  });
  return elements;
}

export function elementAt(vector: Blocks, index: number): bigint {
  const areas = areasOf(vector.space);
  const { instance, a, c } = areas;
  copyIn(areas, a, vector, Math.floor(index / instance.lanes), 1);
  instance.call.vector_unpack(c, a, 1);
  return instance.readNumber(c + (index % instance.lanes) * instance.numberBytes, wordsOf(vector.space));
}

/** Puts an element into every lane of `count` blocks at `address`. It overwrites the area `c`. */
export function fill({ instance, c }: Areas, address: number, element: bigint, count: number): void {
  const { lanes, numberBytes, elementBytes, bytes } = instance;
  for (let lane = 0; lane < lanes; lane++) instance.writeNumber(c + lane * numberBytes, element);
  instance.call.vector_pack(address, c, 1);
  for (let done = 1; done < count; done *= 2) {
    bytes.copyWithin(address + done * elementBytes, address, address + Math.min(done, count - done) * elementBytes);
  }
}

/** `bytes` holds a whole number of elements. */
export function packBytes(space: VectorSpace, bytes: Uint8Array): Blocks {
  const areas = areasOf(space);
  const [{ instance, a, c }, { lanes, width }] = [areas, space];
  return produce(areas, space, bytes.length / width, (first, _, present) => {
    const start = first * lanes * width;
    instance.bytes.set(bytes.subarray(start, start + present * width), c);
    const fault = instance.call.vector_pack_bytes_var(a, c, present, width);
    if (fault < 0) return;
    const place = `Element ${first * lanes + fault} of bytes, from byte ${start + fault * width},`;
    throw new FieldcurveError('INVALID_ELEMENT', `${place} is not below the field's order.`);
  });
}

export function unpackBytes(vector: Blocks): Output {
  const areas = areasOf(vector.space);
  const [{ instance, a, c }, { lanes, width }] = [areas, vector.space];
  const bytes = newBytes(vector.length * width);
  inRuns(areas, vector, (first, count, present) => {
    copyIn(areas, a, vector, first, count);
    instance.call.vector_unpack_bytes(c, a, present, width);
    bytes.set(instance.bytes.subarray(c, c + present * width), first * lanes * width);
  });
  return bytes;
}
