// A message of any length, on its way through the message slot.
import { Flag, SLOT_BYTES } from '../runtime/binding.js';
import type { Output } from '../runtime/bytes.js';
import type { CurveInstance } from './bound-curve.js';

/** Absorbs all but the message's end, which it leaves in the slot. Returns the flags and the length for the last call. */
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

/** By the one of `Hash` that `flags` names. */
export function hashOf(instance: CurveInstance, message: Uint8Array, flags: number): Output {
  return instance.slots.result.slice(0, instance.call.hash_message(...feedMessage(instance, message, flags)));
}
