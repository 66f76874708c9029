#include "exports/message.h"
#include "exports/calls.h"
#include "modn/modn.h"

hash_state *message_hash(void) {
  _Static_assert(sizeof(hash_state) <= sizeof io.hash, "the state fits its slot");
  return (hash_state *)io.hash;
}

// Absorbs `length` bytes of `message` into the running hash in `hash`. Without FLAG_MESSAGE_CONTINUES, it first starts
// the hash that `flags` names.
void absorb_message(unsigned flags, unsigned length) {
  if (!(flags & FLAG_MESSAGE_CONTINUES))
    hash_start(message_hash(), (hash_algorithm)(flags & FLAG_HASH_BITS));
  hash_absorb(message_hash(), io.message, length);
}

// Does as absorb_message, and then writes the digest to `result`. Returns the digest's length in bytes.
OUTLINED unsigned hash_message(unsigned flags, unsigned length) {
  absorb_message(flags, length);
  hash_finish(message_hash(), io.result);
  return digest_bytes(message_hash()->algorithm);
}

OUTLINED void message_digest(number *r, unsigned flags, unsigned length) {
  if (flags & FLAG_PREHASH)
    modn_from_leading_bits(r, io.result, hash_message(flags, length));
  else
    modn_from_leading_bits(r, io.message, length);
  modn_reduce(r, r);
}
