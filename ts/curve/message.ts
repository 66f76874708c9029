// A message of any length, on its way through the message slot.
import { Flag, SLOT_BYTES } from '../runtime/binding.js';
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
