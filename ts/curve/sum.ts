// Σ kᵢ·Pᵢ, a slot of terms at a time.
import { SLOT_BYTES } from '../runtime/binding.js';
import type { Group } from './group.js';
import { readRecord } from './raw-keys.js';

export type Term = readonly [record: Uint8Array, scalar: bigint];

/** The sum's record. No term is the identity, and each scalar is below n. */
export function sumOf(group: Group, terms: readonly Term[]): Uint8Array {
  const instance = group.main.enterWithWorkspace();
  const { numberBytes } = instance;
  const recordBytes = 8 * Math.ceil((1 + 2 * group.coordinateBytes) / 8);
  const stride = numberBytes + recordBytes;
  const most = Math.floor(SLOT_BYTES.message / stride);
  const bytes = new Uint8Array(Math.min(most, terms.length) * stride);
  const view = new DataView(bytes.buffer);

  instance.call.start_terms(terms.length);
  for (let first = 0; first < terms.length; first += most) {
    const some = terms.slice(first, first + most);
    some.forEach(([record, scalar], i) => {
      for (let at = 0; at < numberBytes; at += 8, scalar >>= 64n) view.setBigUint64(i * stride + at, scalar, true);
      bytes.set(record, i * stride + numberBytes);
    });
    instance.writeMessage(bytes);
    instance.call.add_terms_var(some.length, recordBytes);
  }
  instance.call.finish_terms_var();
  return readRecord(group, instance);
}
