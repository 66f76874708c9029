// A message of any length, on its way through the message slot.
import { Flag, SLOT_BYTES } from '../runtime/binding.js';
import type { Output } from '../runtime/bytes.js';
import type { CurveInstance } from './bound-curve.js';

/**
 * Hashes the message a slot at a time, but leaves its last piece in the slot. It returns the flags and the length to
 * pass to the export that takes that piece.
 */
export function feedMessage(
  instance: CurveInstance,
  message: Uint8Array,
  flags: number,
): [flags: number, length: number] {
  const most = SLOT_BYTES.message;
  for (; message.length > most; message = message.subarray(most)) {
    instance.writeMessage(message.subarray(0, most));
    instance.call.absorb_message(flags, most);
    flags |= Flag.messageContinues;
  }
  instance.writeMessage(message);
  return [flags, message.length];
}

/** Hashes a message. `flags` holds the member of `Hash` to use. */
export function hashOf(instance: CurveInstance, message: Uint8Array, flags: number): Output {
  return instance.slots.result.slice(0, instance.call.hash_message(...feedMessage(instance, message, flags)));
}
